//! The games of a file that holds several: finding one, and reviewing a player's.

use hexbook_figure::coaching::habits::{Place, Report, Results, Weakness, players};
use hexbook_text::{Message, habits as words, import, page, review};
use leptos::prelude::*;

use super::Board;
use super::import::part;
use crate::analysis::import::Action;
use crate::analysis::{Study, ToolEvent};
use crate::browser::{host, live, say, shown};
use crate::controls::{Button, Select, phrase};

/// How many games are listed at first, and how many more each press adds.
const LISTED: usize = 50;
/// The most players that are offered, and the most rows of a table of results.
const MOST_PLAYERS: usize = 200;
const MOST_ROWS: usize = 8;

#[component]
pub(super) fn GamesPanel() -> impl IntoView {
    view! { <Picker /> <StudyControls /> <StudyReport /> }
}

#[component]
fn Picker() -> impl IntoView {
    let board = Board::here();
    let (query, limit) = (RwSignal::new(String::new()), RwSignal::new(LISTED));
    let (readings, chosen) = (part(|import| import.readings), part(|import| import.game));
    let games = Memo::new(move |_| {
        readings.get();
        let board = board.peek();
        let Some(import) = board.import() else { return Vec::new() };
        let found = import.search(&query.read()).take(limit.get() + 1).collect::<Vec<_>>();
        found.into_iter().map(|game| (game, import.title(game))).collect()
    });
    let item = move |(game, title): (usize, Message)| {
        let open = move |_| board.send(ToolEvent::Import(Action::Game(game)).into());
        view! { <li><button type="button" aria-current=live(move || (chosen.get() == game).then_some("true")) on:click=open>{say(title)}</button></li> }
    };
    let end = move || {
        match games.read().len() {
        0 => view! { <li class="hex-aside">{say(import::no_match())}</li> }.into_any(),
        count if count > limit.get() => view! { <li><Button label=import::more_games() class="hex-stays" on_press=move || *limit.write() += LISTED /></li> }.into_any(),
        _ => ().into_any(),
    }
    };
    view! {
        <div class="hex-field">
            <label for="hex-find-game">{say(import::search())}</label>
            <input id="hex-find-game" type="search" placeholder=say(import::search_example()) on:input=move |event| query.set(event_target_value(&event)) />
        </div>
        <ol class="hex-picker" aria-label=say(import::games())>
            {shown(move || games.get().into_iter().take(limit.get()).map(item).collect_view())}
            {shown(end)}
        </ol>
    }
}

/// Follows a part of the study.
fn of_study<T: Default + PartialEq + Send + Sync + 'static>(read: fn(&Study) -> T) -> Memo<T> {
    let board = Board::here();
    Memo::new(move |_| {
        board.read().import().and_then(|it| it.study.as_ref()).map(read).unwrap_or_default()
    })
}

#[component]
fn StudyControls() -> impl IntoView {
    let board = Board::here();
    let names = part(|import| {
        let all = players(import.records().map(|game| game.1)).into_iter().take(MOST_PLAYERS);
        all.map(|(name, count)| (name.to_owned(), words::player(name, count))).collect::<Vec<_>>()
    });
    let (studied, picked) = (of_study(|study| Some(study.player.clone())), RwSignal::new(None));
    let player = move || {
        let known = |name: &String| names.read().iter().any(|it| it.0 == *name);
        let first = names.read().first().map(|first| first.0.clone());
        picked.get().filter(known).or(studied.get()).or(first).unwrap_or_default()
    };
    let (is_running, counts) = (of_study(Study::is_running), of_study(Study::counts));
    let (status, share) = (of_study(Study::status), of_study(Study::share_done));
    let is_begun = move || studied.get() == Some(player());
    let label = move || match (is_running.get(), is_begun()) {
        (true, _) => review::stop(),
        (_, true) if counts.get().0 < counts.get().1 => words::go_on(),
        _ => words::start(),
    };
    let controls = move || {
        if names.read().is_empty() {
            return view! { <p class="hex-aside">{say(words::no_players())}</p> }.into_any();
        }
        view! {
            <div class="hex-row">
                <Select name="player" label=words::which_player() choices=move || (names.get(), player()) is_enabled=move || !is_running.get() on_choose=Callback::new(move |name| picked.set(Some(name))) />
                <Button label class="hex-button hex-primary" on_press=move || board.send(ToolEvent::ToggleStudy(untrack(player)).into()) />
            </div>
        }
        .into_any()
    };
    view! {
        {shown(controls)}
        <p class="hex-aside" aria-live="polite">{live(move || say(status.get()))}</p>
        {shown(move || is_running.get().then(|| view! { <progress value=live(move || share.get().to_string()) aria-label=say(review::progress()) /> }))}
    }
}

#[component]
fn StudyReport() -> impl IntoView {
    let (board, version) =
        (Board::here(), of_study(|study| (study.player.clone(), study.counts().0)));
    shown(move || {
        (version.get().1 > 0).then_some(())?;
        let Report { summary, weaknesses, by_side, by_opening, missed_wins } =
            board.peek().import()?.study.as_ref()?.report();
        let (recurring, single): (Vec<_>, Vec<_>) =
            weaknesses.into_iter().partition(Weakness::recurs);
        let list = |heading: Message, some: Vec<Weakness>| {
            (!some.is_empty()).then(|| view! { <h2>{say(heading)}</h2> <ol class="hex-moments">{some.into_iter().map(weakness).collect_view()}</ol> })
        };
        Some(view! {
            <section class="hex-report">
                <p>{say(summary)}</p>
                {(missed_wins > 0).then(|| view! { <div class="hex-row">{side_link("puzzles", "#theme=mine", words::own_puzzles())}</div> })}
                {list(words::recurring(), recurring)}
                {list(words::once(), single)}
                {table(words::by_side(), by_side)}
                {table(words::by_opening(), by_opening)}
            </section>
        })
    })
}

/// It opens in a new tab, since the file is not kept and leaving this page would lose the report.
fn side_link(page: &str, fragment: &str, label: Message) -> AnyView {
    host::page(page)
        .map(|page| view! { <a href=page + fragment target="_blank">{say(label)}</a> })
        .into_any()
}

fn weakness(weakness: Weakness) -> AnyView {
    let board = Board::here();
    let place = move |place: Place| {
        let label = place.name.clone();
        view! { <Button label on_press=move || board.send(ToolEvent::Visit(place.clone().into()).into()) /> }
    };
    view! {
        <li>
            <p><strong>{say(weakness.name())}</strong> " " <span class="hex-tag">{say(weakness.frequency())}</span></p>
            <div class="hex-row">{weakness.places.into_iter().map(place).collect_view()}</div>
            <div class="hex-row">
                {side_link(weakness.lesson.page(), "", page::lesson(weakness.lesson.name()))}
                {weakness.theme.map(|theme| side_link("puzzles", &format!("#theme={theme}"), words::drills()))}
            </div>
        </li>
    }
    .into_any()
}

fn table(heading: Message, rows: Vec<Results>) -> AnyView {
    let row = |Results { name, won, lost }| {
        view! { <tr><th scope="row">{phrase(&name)}</th><td>{won.to_string()}</td><td>{lost.to_string()}</td></tr> }
    };
    let head = [heading, words::won(), words::lost()]
        .map(|name| view! { <th scope="col">{say(name)}</th> });
    let table = || view! { <table><thead><tr>{head}</tr></thead><tbody>{rows.iter().take(MOST_ROWS).cloned().map(row).collect_view()}</tbody></table> };
    (!rows.is_empty()).then(table).into_any()
}
