//! Migration, progress and backups. The widget's tests merge whole histories, through the pages.

use hex_engine::Theme;
use hexbook_store::{
    Attempt, BackupError, Change, Item, Lesson, Played, Restored, Store, Table, Tally, Target,
};

const VERSION_1: &str = include_str!("../../../tests/stored/version-1.json");
const VERSION_2: &str = include_str!("../../../tests/stored/version-2.json");

fn items_of(backup: &str) -> Vec<Item> {
    let backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    let items = backup["items"].as_object().unwrap().iter();
    items
        .map(|(key, text)| Item { key: key.clone(), text: text.as_str().unwrap().into() })
        .collect()
}

fn lesson(exercises: &str) -> Lesson {
    Lesson {
        page: "bridges.html".into(),
        exercises: exercises.split(' ').map(Into::into).collect(),
        puzzles: 0,
    }
}

fn assert_holds_the_sample(store: &Store) {
    let games = store.played.games();
    let links: Vec<_> =
        games.iter().map(|game| (game.link().unwrap().write(), game.updated())).collect();
    assert_eq!(
        links,
        [
            ("size=5&opponent=human&swap=sides&game=open&moves=a1,swap".into(), 1_798_200_001_000),
            ("size=3&opponent=hard&game=lost&moves=a1,b2,resign".into(), 1_798_200_000_000),
        ]
    );
    assert!(
        store.analyses.find("studied").unwrap().sgf.ends_with(";B[a1](;W[b2]C[Best])(;W[c3]))\n")
    );
    let review = store.reviews.of_game("lost").unwrap();
    assert_eq!(
        (&review.mistakes[..], review.findings.read().unwrap().assessments.len()),
        (&[Theme::Bridge][..], 4)
    );
    assert_eq!(store.own_puzzles.puzzles()[0].id, "mine-1");
    assert!(store.attempts.is_flawless(Target::Exercise("bridges-answer")));
    assert!(
        store.attempts.is_solved(Target::Puzzle("mine-1"))
            && !store.attempts.is_flawless(Target::Puzzle("mine-1"))
    );
    assert_eq!(
        store.attempts.tally(&lesson("bridges-answer b c d e")),
        Tally::Begun { done: 1, of: 5 }
    );
    assert_eq!(store.unreadable(), [""; 0]);
}

#[test]
fn each_released_version_opens_whole_from_storage_and_from_a_backup() {
    for backup in [VERSION_1, VERSION_2] {
        let (mut loaded, mut restored) = (Store::default(), Store::default());
        loaded.load(&items_of(backup));
        assert_holds_the_sample(&loaded);
        assert_eq!(
            restored.restore(backup).unwrap().0,
            Restored { added: 10, ..Restored::default() }
        );
        assert_holds_the_sample(&restored);
        assert_eq!(
            loaded.restore(VERSION_1).unwrap(),
            (Restored { known: 10, ..Restored::default() }, vec![])
        );
    }
}

#[test]
fn migration_only_adds_and_can_stop_anywhere() {
    let old = items_of(VERSION_1);
    let added = |change| match change {
        Change::Put(item) => item,
        other => panic!("{other:?}"),
    };
    let new: Vec<_> = Store::default().load(&old).into_iter().map(added).collect();
    for done in 0..=new.len() {
        let mut store = Store::default();
        let rest: Vec<_> =
            store.load(&[&old, &new[..done]].concat()).into_iter().map(added).collect();
        assert_eq!(rest, new[done..]);
        assert_holds_the_sample(&store);
    }
}

#[test]
fn a_missed_win_keeps_the_name_that_the_first_release_gave_it() {
    let mut store = Store::default();
    store.own_puzzles.save("foobar".into(), 1);
    // The published FNV-1a hash of "foobar".
    assert_eq!(
        u32::from_str_radix(&store.own_puzzles.puzzles()[0].id["mine-".len()..], 36),
        Ok(0xbf9c_f968)
    );
}

#[test]
fn a_finished_lesson_stays_finished_when_it_grows_and_an_unfinished_one_does_not_finish_early() {
    let (small, grown) = (lesson("a b"), lesson("a b c"));
    let tally = |solved: [(&str, &Lesson); 2]| {
        let mut attempts = Table::<Attempt>::default();
        for ((id, lesson), time) in solved.into_iter().zip(1..) {
            attempts.record(Target::Exercise(id), true, Some(lesson), time);
        }
        attempts.tally(&grown)
    };
    assert_eq!(tally([("a", &small), ("b", &small)]), Tally::Finished);
    assert_eq!(tally([("a", &small), ("c", &grown)]), Tally::Begun { done: 2, of: 3 });

    let mut attempts = Table::<Attempt>::default();
    attempts.load(&[Item {
        key: "lesson:bridges.html".into(),
        text: r#"{"version":1,"value":{"done":2,"of":2}}"#.into(),
    }]);
    assert_eq!(attempts.tally(&grown), Tally::Finished);
    assert!(attempts.reset().contains(&Change::Delete("lesson:bridges.html".into())));
    assert_eq!(attempts.tally(&grown), Tally::NotBegun);
}

#[test]
fn what_cannot_be_read_is_reported_saved_and_never_changed() {
    let items = [
        ("look", r#"{"version":2,"value":{"new":1}}"#),
        ("exercise:a", "{oops"),
        ("played:x:1", r#"{"version":3,"value":{}}"#),
        ("rating:1", r#"{"version":3,"value":1500}"#),
    ];
    let items = items.map(|(key, text)| Item { key: key.into(), text: text.into() });
    let mut store = Store::default();
    assert_eq!([store.load(&items), store.attempts.reset()], [[], []]);
    assert_eq!(store.unreadable(), ["exercise:a", "look", "played:x:1", "rating:1"]);
    let backup = Store::backup(&items);
    assert!(items.iter().all(|item| items_of(&backup).contains(item)));
    assert_eq!(
        Store::default().restore(&backup),
        Ok((Restored { skipped: 4, ..Restored::default() }, vec![]))
    );
    assert_eq!(
        store.restore(VERSION_1).unwrap().0,
        Restored { added: 9, overruled: 1, ..Restored::default() }
    );
}

#[test]
fn a_file_that_is_no_backup_is_refused_with_its_cause() {
    for (text, error) in [
        (&VERSION_1[..99], BackupError::Damaged),
        (r#"{"format":"other","version":1,"items":{}}"#, BackupError::Damaged),
        (r#"{"format":"hexbook-backup","version":1,"items":[]}"#, BackupError::Damaged),
        (r#"{"format":"hexbook-backup","version":3,"records":[]}"#, BackupError::Newer),
        (&"[".repeat(100_000), BackupError::Damaged),
    ] {
        assert_eq!(Store::default().restore(text), Err(error));
    }
}

#[test]
fn many_games_are_replayed_a_few_at_a_time_and_score_the_same() {
    let sample = items_of(VERSION_2);
    let lost = sample.iter().find(|item| item.key.starts_with("played:lost")).unwrap();
    let copy = |number: usize| {
        let renamed = |text: &str| text.replace("lost", &format!("lost{number}"));
        Item { key: renamed(&lost.key), text: renamed(&lost.text) }
    };
    let mut games = Table::<Played>::default();
    games.load(&(0..500).map(copy).collect::<Vec<_>>());
    assert_eq!([(); 4].map(|()| games.replay_some()), [true, true, false, false]);
    assert_eq!(games.scores()[0].lost, 500);
}
