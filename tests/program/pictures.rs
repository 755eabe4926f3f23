//! Pictures and folders as people have them.

use std::fs;
use std::path::Path;

use image::{ImageEncoder, Rgb, RgbImage};

use crate::headless::shell;
use crate::support::assert_refused;

/// Red on the left, and blue on the right.
fn photo() -> RgbImage {
    RgbImage::from_fn(160, 100, |x, y| Rgb([255 - (x * 255 / 160) as u8, y as u8, (x * 255 / 160) as u8]))
}

/// How much redder than blue the part round this place is. It is given in tenths of the picture.
fn redness(path: &Path, across: u32, down: u32) -> i32 {
    let tenths = image::open(path).unwrap().thumbnail_exact(10, 10).to_rgb8();
    let Rgb([red, _, blue]) = tenths[(across, down)];
    i32::from(red) - i32::from(blue)
}

#[test]
fn each_format_is_woven_whole_with_no_other_flag_and_upright_by_its_exif() {
    let home = tempfile::tempdir().unwrap();
    let out = home.path().join("out.png");
    for name in ["a.JPG", "a.png", "a.webp", "a.gif"] {
        photo().save(home.path().join(name)).unwrap();
        assert!(shell(&home, &format!("$0 record out.png --picture {name}")).status.success());
        assert!(redness(&out, 1, 5) > 60 && redness(&out, 8, 5) < -60, "{name}");
    }
    let mut turned =
        image::codecs::jpeg::JpegEncoder::new(fs::File::create(home.path().join("turned.jpg")).unwrap());
    let quarter_turn = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    turned.set_exif_metadata(quarter_turn.to_vec()).unwrap();
    turned.encode_image(&photo()).unwrap();
    drop(turned);
    shell(&home, "$0 record out.png --picture turned.jpg");
    assert!(redness(&out, 5, 1) > 60 && redness(&out, 5, 8) < -60);
}

#[test]
fn a_slideshow_leaves_out_what_is_deleted_a_thumbnail_or_cut_off_and_counts_what_it_cannot_read() {
    let home = tempfile::tempdir().unwrap();
    let path = |name: &str| home.path().join("my photos").join(name);
    for folder in ["$Recycle.Bin", "@eaDir/IMG_1.jpg", "#recycle"] {
        fs::create_dir_all(path(folder)).unwrap();
        photo().save(path(folder).join("old.jpg")).unwrap();
    }
    let whole = fs::read(path("#recycle/old.jpg")).unwrap();
    fs::write(path("cut.jpg"), &whole[..whole.len() * 2 / 3]).unwrap();
    for name in ["IMG_2.HEIC", "IMG_3.heic"] {
        fs::write(path(name), b"\0\0\0\x18ftypheic").unwrap();
    }
    assert_refused(shell(&home, "$0 sim --picture 'my photos'"), 2, "no picture");
    assert_refused(shell(&home, "$0 sim --picture 'my photos/cut.jpg'"), 2, "cut off");
    // A phone may put a short film after the photo.
    fs::write(path("IMG_1.jpg"), [&whole[..], b"\xff\xdaftypmp4"].concat()).unwrap();
    assert_refused(
        shell(&home, "$0 sim --ticks 9 --picture file://$PWD/my%20photos"),
        0,
        "2 photos are left out",
    );
}

#[test]
fn art_that_would_come_out_garbled_is_refused_by_name() {
    let home = tempfile::tempdir().unwrap();
    for (bytes, words) in [(&b"\xdb\xdb\xdf\xdc"[..], "not Unicode text"), (b"\x1b[31m##\x1b[9C##", "cursor")]
    {
        fs::write(home.path().join("art.ans"), bytes).unwrap();
        assert_refused(shell(&home, "$0 sim --picture art.ans"), 2, words);
    }
}

#[test]
fn a_still_card_has_all_of_its_text_or_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let card = |text: &str| {
        assert!(shell(&home, &format!("$0 record card.png --seed 1 --say '{text}'")).status.success());
        fs::read(home.path().join("card.png")).unwrap()
    };
    let lines = "one\\ntwo\\nthree\\nfour\\nfive\\nsix\\nseven\\n";
    assert!(
        card("祝你生日快乐") != card("祝你生日快车")
            && card(&format!("{lines}B")) != card(&format!("{lines}C"))
    );
    assert_refused(
        shell(&home, &format!("$0 record card.png --pixels 200x200 --say '{}'", "long word ".repeat(19))),
        2,
        "does not fit",
    );
}

#[test]
fn what_cannot_be_shown_gets_one_line_and_is_skipped_in_a_folder() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("all");
    fs::create_dir_all(folder.join("below")).unwrap();
    std::os::unix::fs::symlink("..", folder.join("below/loop")).unwrap();
    let files: [(&str, &[u8], &str); 4] = [
        ("IMG_2.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "convert"),
        ("empty.png", b"", "empty.png"),
        ("cut.png", b"\x89PNG\r\n\x1a\n\0\0", "cut.png"),
        (
            "huge.gif",
            b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\xff\xff\xff\xff\0\x02\0;",
            "megapixels",
        ),
    ];
    for (name, bytes, words) in files {
        fs::write(folder.join(name), bytes).unwrap();
        assert_refused(shell(&home, &format!("$0 sim --picture all/{name}")), 2, words);
    }
    fs::write(folder.join("._IMG_1.JPG"), b"\0\x05\x16\x07").unwrap();
    assert_refused(shell(&home, "$0 sim --picture all"), 2, "no picture");
    assert_refused(shell(&home, "$0 sim --picture nowhere"), 2, "nowhere");
    photo().save(folder.join("below/IMG_1.JPG")).unwrap();
    assert!(shell(&home, "$0 record out.png --picture all").status.success());
    assert!(redness(&home.path().join("out.png"), 1, 5) > 60);
}

#[test]
fn under_a_host_the_other_acts_play_without_the_picture() {
    if crate::support::have("Xvfb") {
        let screen = crate::screen::Screen::new();
        let _program = screen.start(crate::support::PROGRAM, "--root --show picture,swarm --picture nowhere");
        screen.await_moving_snakes(crate::screen::ALL);
    }
}

#[test]
fn a_recording_never_replaces_what_it_is_made_from() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("all")).unwrap();
    photo().save(home.path().join("all/me.png")).unwrap();
    let inputs = "ln -s all/me.png link.png; ln all/me.png hard.png; echo ......... > map.gif; echo 'dim = 5' > own.png; \
        echo 'background #123456' > colours.png; echo 'include colours.png' > kitty.conf";
    shell(&home, inputs);
    let contents = || shell(&home, "cat all/* *.png *.gif").stdout;
    let before = contents();
    for arguments in [
        "all/me.png --picture all/me.png",
        "./all/../all/me.png --picture link.png",
        "link.png --picture all/me.png",
        "hard.png --picture all/me.png",
        "all/me.png --picture all",
        "map.gif --map map.gif",
        "own.png --config own.png",
        "colours.png --theme kitty.conf",
    ] {
        assert_refused(shell(&home, &format!("$0 record {arguments}")), 2, "is made from");
    }
    assert!(contents() == before);
}

#[test]
fn the_next_write_removes_the_draft_that_a_kill_has_left() {
    let home = tempfile::tempdir().unwrap();
    let files = || fs::read_dir(home.path()).unwrap().count();
    for _ in 0..3 {
        let mut command = crate::support::isolated(crate::support::PROGRAM, home.path());
        let mut recording = command.args("record a.gif --ticks 9999999".split(' ')).spawn().unwrap();
        crate::support::until("the draft", || files() > 0);
        crate::support::pause(100);
        recording.kill().and_then(|()| recording.wait()).unwrap();
        assert_eq!(files(), 1);
    }
    assert!(shell(&home, "$0 record a.gif --ticks 1").status.success());
    assert!(files() == 1 && home.path().join("a.gif").exists());
}
