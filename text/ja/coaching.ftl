### Model-translated from text/en/coaching.ftl.

lesson-chains = チェーン
lesson-blocking = ブロック
lesson-foiling = フォイル
lesson-dead-cells = 死にマスと確保マス
lesson-weakest-link = いちばん弱い連絡
lesson-interior = 内部テンプレート
lesson-pivoting = ピボット
lesson-climbing = クライミング
lesson-flanks = フランク
lesson-minimaxing = ミニマックス
lesson-territory = 侵入
lesson-bridges = ブリッジ
lesson-templates = 辺テンプレート
lesson-ladders = ラダー
lesson-escapes = ラダーエスケープ
lesson-must-play = マストプレイ領域
lesson-double-threats = 両狙い

completes = チェーンが完成します
blocks = 相手が次の一手で勝つのを防げる唯一のマスです
saves-bridge = { $cell }に侵入されたブリッジを守ります
only-move = すべての狙いを防げる唯一のマスです
must-play = 相手の狙いを受ける手で、{ $cells }以外はすべて負けになります
wins-by =
    { $kind ->
        [bridge] ブリッジを連ねて勝てます
        [block] 離れた位置からブロックして勝てます
        [template] 辺テンプレートで勝てます
        [double-threat] 両狙いで勝てます
       *[must-play] すべての狙いを一手で受けて勝てます
        [ladder] ラダーを押していけば勝てます
        [escape] ラダーの先回りをして勝てます
        [interior] 内部テンプレートで勝てます
        [pivot] ピボットでラダーを離れて勝てます
        [climb] 一手ごとに狙いを作るクライミングで勝てます
        [foil] フォークをフォイルして勝てます
        [switchback] スイッチバックで勝てます
        [flank] フランクに沿って進めば勝てます
        [dead-cell] 相手の石を死に石にして勝てます
        [minimax] 横から連絡を補強して勝てます
    }
wins = 勝ちが証明されている手です
saves-link = { $ends-message }をつなぐ{ $link-message }を守ります
joins = { $ends-message }を確実につなぎます
stops = { $side }が{ $cell }に打って{ $ends-message }をつなぐのを防ぎます
foils = { $side }が{ $ends-message }をつなぐためのラダーをフォイルします

shape =
    { $kind ->
        [bridge]
            { $count ->
                [1] ブリッジ
               *[other] { $count }か所のブリッジ
            }
        [edge-bridge]
            { $count ->
                [1] 辺へのブリッジ
               *[other] 両辺へのブリッジ
            }
        [pair]
            { $count ->
                [1] 見合い
               *[other] { $count }組の見合い
            }
        [ziggurat]
            { $count ->
                [1] ジッグラト
               *[other] 両辺へのジッグラト
            }
        [searched] ソルバーが読み切った長い手順
       *[threats]
            { $count ->
                [1] 両狙い
               *[other] { $count }か所の両狙い
            }
    }
link = 連絡
template = 第{ $number }線の辺テンプレート
ladder = { $cell }のエスケープに向かうラダー
last-two = { $first-message }と{ $second-message }
edge =
    { $kind ->
       *[top] 上辺
        [bottom] 下辺
        [left] 左辺
        [right] 右辺
    }
ends = { $first-message }と{ $second-message }
both-edges = 両辺
by-links = { $link-list }で{ $ends-message }

win-now = { $side }は{ $cell }に打てばチェーンが完成します。
win-complete = { $side }のチェーンは完成しています。
win-with = { $side }は{ $cell }に打てば、{ $ends-message }をつないで勝ちます。
win-held = { $side }の勝ちです。{ $ends-message }をつなぐのはもう止められません。

standing-proved = { $winner }の勝ち（証明済み）
standing-estimate = { $side }の勝率{ $percent }%（推定）
standing-too-early = まだ判断できません
standing-theory = { $side }の勝率{ $percent }%（定説、出典：{ $source-message }）

partly-reviewed = 交互に打たれていない箇所があるため、{ $first-number }手目から{ $last-number }手目までだけを振り返ります。
moment = { $number }手目：{ $side } { $cell }
win-to-loss = { $side }には勝ちがありましたが、この手で負けになります。
chances-to-loss = { $side }の勝率は約{ $percent }%でした。この手の後は、{ $side }の負けが証明されています。
open-to-loss = まだ形勢を判断できない局面でした。この手の後は、{ $side }の負けが証明されています。
open-to-chances = まだ形勢を判断できない局面でした。この手の後、{ $side }の勝率は約{ $percent }%です。
win-to-chances = { $side }の勝ちが証明されている局面でした。この手の後、勝率は約{ $percent }%です。
chances-fall = { $side }の勝率が約{ $before-percent }%から{ $after-percent }%に下がります。
already-lost = { $side }はすでに劣勢でしたが、この手で挽回できなくなりました。
no-reason = コーチが簡単に説明できる理由はありません。
only-estimate = これはコンピューターの推定で、確かめられる理由は見つかっていません。
better = { $cell }のほうがよい手です。
better-stops = { $cell }ならそれを防げました。
suggestion = コンピューターなら{ $cell }に打つところです。
better-because = { $cell }のほうがよい手です。{ $cause }。
punishment-proved = { $side }は{ $cell }に打てば勝ちです。
punishment-estimate = { $side }には{ $cell }という応手があります。

only-win = よく見つけました。ほかの手はすべて負けです。
only-win-because = よく見つけました。{ $cause }。ほかの手はすべて負けです。
too-early-to-judge =
    { $count ->
        [1] コーチは初手のよしあしを判断できません。
       *[other] 最初の{ $count }手について、コーチは一手ごとのよしあしを判断できません。この段階で分かるのは大差だけです。
    }
departure = { $number }手目（{ $played-cell }）で定説を外れますが、悪手とは限りません。

missed-win = { $side }はチェーンを完成させることができました。
missed-block = { $cell }が空いたままなので、{ $side }がそこに打つとチェーンが完成します。
along-wall = { $side }は{ $other-side }の壁に沿って{ $count }手進みましたが、回り込めませんでした。
dead-cell = そこは死にマスでした。どちらの色になっても勝敗は変わりません。
own-cell = そこはすでに{ $side }の確保マスだったので、石を置いても得るものがありません。
captured-cell = そこは{ $side }の確保マスだったので、石を置いても死に石にされてしまいます。
killed = { $side }に{ $cell }と応じられると、この石は死に石になります。
broken-link = { $ends-message }をつなぐ{ $link-message }が、{ $side }の{ $cell }で攻められていました。この手では切断されてしまいます。
safe-link = すでに確実だった{ $link-message }の中に打っており、新しくつながるものがありません。
no-escape = エスケープのないラダーを押しています。{ $side }に最後までブロックされ、{ $edge-message }には届きません。
too-close = ブロックが{ $stone-cell }に接しているため、{ $side }に{ $cell }と回り込まれ、一段先へ進まれます。
unfoiled = ラダーエスケープをフォイルしていません。{ $side }は{ $cell }に打ち、{ $ends-message }をつなぎます。
wrong-side = 強い側を守っています。{ $side }はすでに{ $ends-message }を確実につないでいました。{ $other-side }は弱い側を{ $cell }から攻めてきます。
idle-attack = 切断できない{ $link-message }を攻めています。{ $side }は{ $cell }と応じればつながったままで、打った石は何もつなぎません。
outside-must-play =
    { $side }は{ $cell }で勝つ手を狙っていました。{ $count ->
        [1] すべての狙いを受けられるマスは1つだけでした。
       *[other] { $count }か所のマス以外はすべて負けで、この手はそのどれでもありません。
    }
allowed-link = { $side }に{ $cell }と打たれ、{ $ends-message }を確実につながれてしまいます。
missed-link = { $side }は{ $better-cell }に打てば、{ $ends-message }を確実につなげました。この手では{ $other-side }に{ $cell }で切断されます。

comment-standing = { $standing-message }。
comment-proved = 勝負どころです。証明済み：{ $account-message }
comment-estimate = 勝負どころです。推定：{ $account-message }
comment-lesson = レッスン：{ $lesson-message }。
