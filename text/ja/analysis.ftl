### Model-translated from text/en/analysis.ftl.

move = { $number }手目：{ $side } { $move-message }。
stones-set-up = 石を配置しました。
start = 開始局面です。
after-move = { $number }手目の局面です。
previewing = 数字は手順を表します。
has-won = { $winner }の勝ちです。
to-move = { $side }の手番です。{ $edges-message }をつなぎます。
accept-damage = 読み込めた内容で続ける
not-loaded = このツールを読み込めませんでした。

first-move = 最初の手
previous-move = 前の手
next-move = 次の手
last-move = 最後の手
numbers = 手数
smaller = 縮小
back-to-game = 対局に戻る
undo = 元に戻す
redo = やり直す

tools = ツール
below = { $tab-message } ↓
moves = 棋譜
engine = エンジン
review = 振り返り
set-up = 配置
open = 開く
export = 書き出し

comment = コメント
move-tree = 棋譜ツリー
main-line = 本譜
variation = 変化
node-start = 開始
node-setup = 配置
node-note = メモ
promote = 本譜にする
delete-move = この手を削除
pass = パス
pen = タップで置くもの
pen-stone = 石
pen-mark = 印
pen-label = 文字
play-on = ここから対局する

best-moves = 候補手
shortest-paths = 最短経路
connections = { $side }の連絡
dead-and-captured = 死にマスと確保マス
must-play = マストプレイ領域
solve = 読み切る
stop-solving = 読み切りを中止
candidates = 候補手と予想手順
percent = { $percent }%
no-answer = コンピューターから答えが得られませんでした。{ $cause }。もう一度選ぶと再試行します。
over-here = この局面は終局しています。手を戻して検討してください。
working = 計算中…
solving = 読み切り中：{ $total }手のうち{ $count }手が完了しました。
stopped-solving = { $total }手のうち{ $count }手を調べて中止しました。
proved-win = 証明済み：{ $side }は{ $cells }に打てば勝ちです。
proved-loss = 証明済み：{ $side }はどこに打っても負けです。
survey-key = 「勝」は勝つ手、「負」は負ける手です。
chances = { $side }の勝率は約{ $percent }%です。
confidence = この大きさの盤のこの段階では、どちらが優勢かというコンピューターの判断は約{ $percent }%の確率で当たります。
proved-winner = 証明済み：最善を尽くせば{ $side }の勝ちです。文字の付いた手は参考です。
too-early = どちらが優勢かはまだ判断できません。文字の付いた手は参考です。
needs = { $side }はあと{ $count }手、{ $other-side }はあと{ $other-count }手必要です。
links =
    { $side }の確実な連絡は{ $count }か所{ $is-connected ->
        [yes] で、もう止められません。
       *[no] です。
    }
none = なし
inferior = 死にマス：{ $dead-list }。{ $side }の確保マス：{ $first-list }。{ $other-side }の確保マス：{ $second-list }。
no-threat = { $side }に勝ちの狙いは見当たりません。
no-defence = { $side }の狙いをすべて防ぐ手はありません。
loses-outside = { $side }は色の付いた{ $count }マス以外に打つと負けです。

show-win = 勝ち筋を見る
taking-apart = 勝ち筋を調べています…
attack-it = マスをタップして{ $side }で攻めると、応手が表示されます。
attacked = { $side }は{ $cell }を試しました。
no-win-shown = 勝ち筋を表示できませんでした。{ $cause }。

set-up-help = マスをタップすると石を置き、もう一度タップすると取り除きます。
stones = 石
mover = 手番
columns = 列数
rows = 行数
new-board = 空の盤を作る

paste = SGF、リンク、手順を貼り付け
open-text = テキストを開く
choose-file = ファイルを選ぶ
open-help = ファイルをページにドロップしても開けます。SGF、Little Golemのファイル、PlayHexのアーカイブ、HexWorld・PlayHex・trmph・このサイトのリンク、手順のテキストに対応しています。データが端末の外に送られることはありません。
