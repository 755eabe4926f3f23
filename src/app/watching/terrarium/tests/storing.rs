use super::sharing::Faulty;
use super::*;
use crate::world::tests::assert_sound;

#[test]
fn version_1_opens_whole_and_is_kept_aside_once() {
    let mut old: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    for family in old["families"].as_array_mut().unwrap() {
        family["is_yours"] = true.into();
    }
    for (text, yours) in
        [(VERSION_1.to_owned(), VERSION_1.matches("\"is_yours\": true").count()), (old.to_string(), 8)]
    {
        let store = store_with(&text);
        drop(open(&store, 1));
        let saved = saved_in(&store);
        assert!(text_in(&store).contains("\"version\": 2") && saved.yours.len() == yours);
        let chronicle = &saved.wild.chronicle;
        let name_of = |id: u64| chronicle.family(id).unwrap().name.clone();
        for family in old["families"].as_array().unwrap() {
            assert_eq!(name_of(family["id"].as_u64().unwrap()), family["name"]);
        }
        assert!(saved.yours.iter().all(|life| life.name == name_of(life.family)));
        let mut lives: Vec<_> = saved.yours.iter().chain(&saved.wild.snakes).collect();
        for snake in old["herds"][0]["snakes"].as_array().unwrap() {
            let same = lives.iter().position(|life| {
                let life: serde_json::Value =
                    serde_json::from_str(&serde_json::to_string(life).unwrap()).unwrap();
                ["family", "food", "generation", "genes", "morph"].iter().all(|&key| life[key] == snake[key])
            });
            lives.remove(same.unwrap());
        }
        assert!(lives.is_empty() && saved.wild.ticks == 380 && chronicle.history.len() == 7);
        // The sample's records, of 8 generations and a family of 22, are below what lives in it.
        assert_eq!((chronicle.generations, chronicle.births, chronicle.rare_births), (9, 161, 3));
        assert_eq!(
            (chronicle.largest_family.value, &*name_of(chronicle.largest_family.family)),
            (26, "Moonback")
        );
        assert!(chronicle.longest.value >= 10 && name_of(chronicle.last_rarity.unwrap().0) == "Moonback");
        let mut app = open(&store, 2);
        wait(&mut app, 20_000);
        assert!((20..=45).contains(&app.animated().world().snakes().len()));
        drop(app);
        assert_eq!(store.read("terrarium.version-1").unwrap(), Some(text));
    }
}

#[test]
fn version_2_opens_whole_and_on_a_board_of_any_shape() {
    let sample = saved_in(&store_with(VERSION_2));
    assert_eq!((sample.to_text(), sample.yours.len()), (VERSION_2.into(), 3));
    for (width, height) in [(1920, 1080), (400, 860), (3440, 700), (600, 600)] {
        let room = Room::of(DisplaySize::new(width, height));
        let mut app = open_in(room, Purpose::Watching, store_with(VERSION_2), 1, "show=terrarium");
        assert_eq!(app.animated().world().snakes().len(), sample.yours.len() + sample.wild.snakes.len());
        wait(&mut app, 20_000);
        assert_sound(app.animated().world());
    }
}

#[test]
fn a_small_board_and_a_held_minus_key_lose_no_snake() {
    let store = store_with(VERSION_2);
    let count = |saved: Saved| saved.yours.len() + saved.wild.snakes.len() + saved.wild.eggs.len();
    let before = count(saved_in(&store));
    let mut app = open_in(ROOM, Purpose::Watching, store.clone(), 1, "show=terrarium size=16");
    press(&mut app, &"-".repeat(240));
    wait(&mut app, 1000);
    drop(app);
    assert!(count(saved_in(&store)) >= before);
}

#[test]
fn short_showings_add_up_and_it_is_saved_each_minute_and_when_its_act_ends() {
    let store = Rc::new(Memory::default());
    for seed in 0..4 {
        let mut app = open(&store, seed);
        wait(&mut app, 20_000);
        press(&mut app, "r");
        wait(&mut app, 10_000);
    }
    assert!((596..=608).contains(&saved_in(&store).wild.ticks));
    let mut app = open(&store, 9);
    for _ in 0..80 {
        wait(&mut app, 1000);
    }
    assert!((896..=910).contains(&saved_in(&store).wild.ticks));
    press(&mut app, "s");
    assert!((996..=1010).contains(&saved_in(&store).wild.ticks));
}

#[test]
fn a_failed_save_shows_and_is_tried_until_it_succeeds() {
    let shared = Rc::new(Memory::default());
    let store = Faulty::new(&shared);
    let mut app = open_in(ROOM, Purpose::Watching, store.clone(), 1, "show=terrarium");
    store.is_failing.set(true);
    press(&mut app, " ");
    store.finish_work();
    wait(&mut app, 100);
    assert!(app.scene().toast.unwrap().contains("not saved: the disk is full"));
    press(&mut app, "e");
    assert!(panel_text(&app).contains("Not saved yet: make room"));
    // The next act is playing by the time the disk has been mended.
    press(&mut app, "\x1bs");
    store.finish_work();
    store.is_failing.set(false);
    wait(&mut app, 5000);
    store.finish_work();
    wait(&mut app, 100);
    assert_eq!(
        (saved_in(&shared).yours.len(), app.scene().toast.unwrap()),
        (1, "The terrarium is saved again".into())
    );
}

#[test]
fn a_damaged_one_is_set_aside_and_a_newer_one_left_alone() {
    let newer = VERSION_2.replace("\"version\": 2", "\"version\": 3");
    for (text, words) in [(&VERSION_2[..900], "kept as terrarium.damaged"), (&newer, "newer format 3")] {
        let store = store_with(text);
        let mut app = open(&store, 1);
        wait(&mut app, 100);
        assert!(app.scene().toast.unwrap().contains(words));
        wait(&mut app, 10_000);
        assert!(app.animated().world().snakes().len() > 10);
        drop(app);
        assert_eq!(store.read("terrarium.damaged").unwrap().unwrap_or_else(|| text_in(&store)), text);
    }
}

#[test]
fn no_number_in_an_edited_file_stops_it() {
    let is_in_number = |letter: char| letter.is_ascii_digit() || "-.".contains(letter);
    let keys = "ticks tick seed epoch snakes_named families_named generation generations run sight size family id age \
        length energy children in_all on_that_day ticks_left fruit births value";
    for key in keys.split_whitespace() {
        for number in ["0", "4294967295", "18446744073709551615", "-1e30"] {
            let edit = |line: &str| match line.split_once(&format!("\"{key}\": ")) {
                Some((indent, rest)) => {
                    format!("{indent}\"{key}\": {number}{}", rest.trim_start_matches(is_in_number))
                }
                None => line.into(),
            };
            let mut app = open(&store_with(&VERSION_2.lines().map(edit).collect::<String>()), 1);
            press(&mut app, " ");
            wait(&mut app, 11_000);
            open_page(&mut app, TerrariumPage::Story);
            choose(&mut app, "Meet");
            choose(&mut app, "Its family");
            assert!(
                app.scene().panel.is_some() && app.animated().world().snakes().len() > 0,
                "{key} {number}"
            );
        }
    }
}

#[test]
fn a_preview_shows_it_but_adds_nothing_and_a_seed_starts_afresh_and_says_so() {
    let store = store_with(VERSION_2);
    let small = Room::of(DisplaySize::new(240, 160));
    let mut preview = open_in(small, Purpose::Hosted, store.clone(), 1, "show=terrarium");
    let mut seeded = open_in(ROOM, Purpose::Watching, store.clone(), 1, "seed=4");
    assert_eq!(preview.watching.keeper.showing().unwrap().yours().count(), 3);
    press(&mut seeded, "m\n");
    choose(&mut seeded, "Terrarium");
    wait(&mut preview, 5000);
    wait(&mut seeded, 100);
    assert!(seeded.watching.keeper.yours().is_empty() && seeded.scene().toast.unwrap().contains("not kept"));
    open_page(&mut seeded, TerrariumPage::StartingOver);
    assert!(panel_text(&seeded).contains("No copy"));
    drop((preview, seeded));
    assert_eq!(text_in(&store), VERSION_2);
}

#[test]
fn starting_over_asks_keeps_your_snakes_and_a_copy_and_reaches_other_copies() {
    let store = store_with(VERSION_2);
    let mut other = open(&store, 2);
    let mut app = open(&store, 1);
    let age = saved_in(&store).wild.ticks;
    open_page(&mut app, TerrariumPage::StartingOver);
    press(&mut app, "\n");
    assert_eq!(app.watching.keeper.showing().unwrap().ticks(), age);
    open_page(&mut app, TerrariumPage::StartingOver);
    choose(&mut app, "Start over");
    press(&mut other, " ");
    wait(&mut other, 100);
    wait(&mut other, 3000);
    assert!(other.watching.keeper.showing().unwrap().ticks() < 20);
    drop((app, other));
    assert!(saved_in(&store).wild.ticks < 20 && saved_in(&store).yours.len() == 4);
    let old = store.read("terrarium.old").unwrap().unwrap();
    let mut app = open(&store, 3);
    app.open_terrarium(&old).unwrap();
    assert!(app.watching.keeper.showing().unwrap().ticks() == age && saved_in(&store).yours.len() == 4);
    assert_eq!(saved_in(&store_with(&app.watching.keeper.as_text())).wild.ticks, age);
    assert!(app.open_terrarium("{}").is_err() && saved_in(&store).wild.ticks == age);
}
