use super::*;
use crate::app::{Key, WatchAction};
use crate::{Point, Snake};

fn click(app: &mut App, cell: Point) {
    wait(app, 600);
    app.input(Input::Press(Some(WatchAction::PlaceSnake(cell).into())));
    app.input(Input::Release);
}

#[test]
fn space_founds_eight_at_once_in_the_store_and_then_hatches_their_eggs() {
    let store = Rc::new(Memory::default());
    let mut app = open(&store, 1);
    wait(&mut app, 100);
    assert!(app.scene().toast.unwrap().contains("a family of your own"));
    press(&mut app, " ");
    app.input(Input::Key(Key::HeldSpace));
    assert_eq!(saved_in(&store).yours.len(), 1);
    press(&mut app, &" ".repeat(8));
    assert!(saved_in(&store).yours.len() == 8 && app.scene().toast.unwrap().contains("is hatching"));
    assert_eq!(app.animated().dressed_snakes().filter(|(_, look)| look.is_yours).count(), 8);
    press(&mut app, "e");
    choose(&mut app, "Meet");
    choose(&mut app, "Previous");
    choose(&mut app, "Keep");
    assert!(app.scene().toast.unwrap().contains("set one free first") && saved_in(&store).yours.len() == 8);
}

#[test]
fn a_click_pins_a_card_whose_snake_alone_is_kept_renamed_and_set_free() {
    let store = Rc::new(Memory::default());
    let mut app = open(&store, 1);
    press(&mut app, "p");
    let heads: Vec<_> = app.animated().world().snakes().map(|snake| snake.head()).collect();
    click(&mut app, heads[0]);
    let name = app.scene().panel.unwrap().title;
    assert!(panel_text(&app).contains("Eats seeds") && app.animated().world().snakes().len() == heads.len());
    choose(&mut app, "Keep");
    assert_eq!(your_names(&saved_in(&store)), [&name]);
    app.input(Input::Pointer { x: 0, y: 0, over: None, cell: Some(heads[9]) });
    choose(&mut app, "Rename");
    // A phone's keyboard changes the shape of the page, and so opens the act again.
    app.watching.refit(Room::of(DisplaySize::new(400, 500))).unwrap();
    press(&mut app, "Noodle\n");
    wait(&mut app, 30_000);
    assert!(panel_text(&app).starts_with("Noodle\n") && app.scene().marked.len() == 1);
    assert_eq!(your_names(&saved_in(&store)), ["Noodle"]);
    choose(&mut app, "Its family");
    assert!(panel_text(&app).starts_with("The Noodle family"));
    press(&mut app, "\x1b");
    choose(&mut app, "Set free");
    press(&mut app, "\n");
    assert_eq!(saved_in(&store).yours.len(), 1);
    choose(&mut app, "Set free");
    choose(&mut app, "Set free");
    assert!(saved_in(&store).yours.is_empty());
    wait(&mut app, 12 * 60_000);
    assert!(panel_text(&app).starts_with("Noodle\n") && panel_text(&app).contains("It has died"));
}

#[test]
fn the_story_opens_with_your_snakes_and_a_chosen_family_is_marked() {
    let store = store_with(VERSION_2);
    let saved = saved_in(&store);
    let mut app = open(&store, 1);
    wait(&mut app, 100);
    assert!(app.scene().toast.unwrap().starts_with(&saved.yours[0].name));
    press(&mut app, "e");
    let text = panel_text(&app);
    assert!(
        text.starts_with(&format!("Terrarium\n[{} ", saved.yours[0].name)) && text.contains(" ago|now"),
        "{text}"
    );
    assert!(text.contains(" eaters "), "{text}");
    let rows = app.scene().panel.unwrap().rows;
    let largest =
        rows.iter().flat_map(Row::buttons).find(|button| button.swatch.is_some()).unwrap().label.clone();
    choose(&mut app, &largest);
    assert!(largest.ends_with(&format!(" ({})", app.scene().marked.len())), "{largest}");
    assert!(matches!(&app.scene().panel.unwrap().rows[0], Row::Portraits(line) if line.len() > 2));
}

#[test]
fn three_snakes_are_on_the_board_and_marked_at_each_short_showing_of_a_month() {
    let store = Rc::new(Memory::default());
    press(&mut open(&store, 0), "   ");
    let names = your_names(&saved_in(&store)).join(" ");
    for showing in 0..30 * 4 {
        let (width, height) = [(1920, 1080), (390, 844), (800, 600)][showing % 3];
        let room = Room::of(DisplaySize::new(width, height));
        let mut app = open_in(room, Purpose::Watching, store.clone(), 1 + showing as u64, "show=terrarium");
        wait(&mut app, 100);
        let is_found = |(snake, look): &(Snake<'_>, crate::show::Look)| {
            look.is_yours && app.scene().marked.contains(&snake.id())
        };
        assert_eq!(app.animated().dressed_snakes().filter(is_found).count(), 3, "showing {showing}");
        wait(&mut app, 45_000);
    }
    assert_eq!(your_names(&saved_in(&store)).join(" "), names);
}

#[test]
fn they_come_first_out_of_the_burrow_and_onto_the_wallpaper_and_change_no_world() {
    let store = store_with(VERSION_2);
    let saved = saved_in(&store);
    let mut plain = open_in(ROOM, Purpose::Watching, store.clone(), 1, "");
    let mut seeded = open_in(ROOM, Purpose::Watching, store.clone(), 1, "seed=1");
    let mut quiet = open_in(ROOM, Purpose::Watching, store.clone(), 1, "show=quiet");
    let mut lines = Vec::new();
    for _ in 0..150 {
        for app in [&mut plain, &mut seeded, &mut quiet] {
            wait(app, 100);
        }
        lines.extend(plain.scene().toast);
    }
    lines.dedup();
    assert_eq!(
        lines,
        saved
            .yours
            .iter()
            .map(|life| format!("Here comes {}, from your terrarium", life.name))
            .collect::<Vec<_>>()
    );
    let skins = |app: &App| app.animated().dressed_snakes().filter(|(_, look)| look.is_yours).count();
    assert_eq!([skins(&plain), skins(&seeded), skins(&quiet)], [3, 0, 3]);
    assert_eq!(plain.animated().world().digest(), seeded.animated().world().digest());
    drop((plain, quiet));
    assert_eq!(text_in(&store), VERSION_2);
}
