use super::*;
use crate::look::land::LANDS;
use crate::world::tests::dice;

/// Founders, and skins with every gene at one end of its range or the other.
fn thousands() -> impl Iterator<Item = SkinGenes> {
    let mut dice = dice(1);
    (0..4000).map(move |number| {
        let SkinGenes(mut genes) = SkinGenes::founder(&mut dice);
        for gene in genes[1..GENES - 1].iter_mut().filter(|_| number % 2 == 0) {
            *gene = if *gene < 128 { 0 } else { 255 };
        }
        SkinGenes(genes)
    })
}

/// The colours at 400 places, spread over one repeat of the pattern.
fn back(skin: Skin, theme: &Theme) -> Vec<Colour> {
    let at = |place: u16| (f32::from(place) / 400.0, 2.0 * (f32::from(place) * 0.618_034).fract() - 1.0);
    (0..400).map(at).map(|(along, side)| skin.colour_at(along * skin.pattern.period, side, theme)).collect()
}

#[test]
fn no_skin_is_blank_muddy_or_lost_against_its_ground() {
    let theme = &Theme::built_in()[0];
    for genes in thousands() {
        let skin = genes.skin(theme);
        let back = back(skin, theme);
        let share =
            |counts: &dyn Fn(Colour) -> bool| back.iter().filter(|&&colour| counts(colour)).count() / 4;
        let marked = share(&|colour| colour.difference(skin.colour) > 90 * 90);
        assert!((12..=70).contains(&marked), "{marked}% of {genes:?} is pattern");
        assert!(share(&|colour| colour.contrast(skin.colour) > 2.5) >= 6, "{genes:?} is faint");
        let seen = share(&|colour| LANDS.iter().all(|land| colour.contrast(land.sand[1]) > 3.5));
        assert!(seen >= 50, "{seen}% of {genes:?} stands out");
        for colour in back.iter().chain(&skin.tail).filter(|colour| colour.hsv().2 > 0.2) {
            let (hue, saturation, value) = colour.hsv();
            let is_brown_or_olive = (0.06..0.22).contains(&hue) && value < 0.8;
            let is_grey = saturation < 0.2 && value < 0.9;
            assert!(!is_brown_or_olive && !is_grey, "{:?} in {genes:?}", colour.rgb());
        }
    }
}

#[test]
fn a_theme_with_a_palette_keeps_to_it_and_all_of_it_is_used() {
    for theme in &Theme::built_in()[1..] {
        let skins: Vec<_> = thousands().take(300).map(|genes| genes.skin(theme)).collect();
        assert!(theme.snakes.iter().all(|&colour| skins.iter().any(|skin| skin.colour == colour)));
        for skin in skins {
            assert!(theme.snakes.contains(&skin.colour) && skin.tail.is_none(), "{}", theme.name);
            assert!(skin.pattern.rings().iter().all(|ring| !matches!(ring.1, Tone::Own(_))));
        }
    }
}

#[test]
fn a_child_is_plainly_its_parents_and_a_line_changes_slowly() {
    let mut dice = dice(2);
    let mut distances_after = |generations: u32| {
        let line = |founder: SkinGenes| {
            (0..generations).fold(founder, |genes, _| genes.child(&mut dice)).distance(founder)
        };
        let mut distances: Vec<_> = thousands().take(200).map(line).collect();
        distances.sort_by(f32::total_cmp);
        distances
    };
    assert!(distances_after(1)[199] < 0.1);
    assert!(distances_after(25)[100] < 0.3);
    assert!(distances_after(240)[100] > 0.5);
}

#[test]
fn each_of_twelve_new_skins_is_unlike_the_others() {
    for seed in 0..20 {
        let mut dice = dice(seed);
        let mut skins: Vec<SkinGenes> = Vec::new();
        for _ in 0..12 {
            let new = SkinGenes::unlike(&skins, &mut dice);
            assert!(skins.iter().all(|old| old.distance(new) > 0.45), "seed {seed}");
            skins.push(new);
        }
    }
}

#[test]
fn genes_are_stored_as_digits_and_any_text_reads() {
    let genes = SkinGenes([0, 1, 2, 3, 4, 5, 16, 32, 64, 128, 171, 255]);
    assert_eq!(serde_json::to_string(&genes).unwrap(), r#""00010203040510204080abff""#);
    assert_eq!(serde_json::from_str::<SkinGenes>(r#""00010203040510204080ABFF99""#).unwrap(), genes);
    for text in ["", "z", "xé€🐍 no digits"] {
        assert_eq!(SkinGenes::from(text.to_owned()), SkinGenes([128; GENES]));
    }
}

#[test]
fn a_family_of_version_1_keeps_its_colour_and_its_kind_of_skin() {
    let theme = &Theme::built_in()[0];
    for look in 0..30 {
        let old = Skin::of(look, 0, theme, &[]);
        let new = SkinGenes::from_version_1(look).skin(theme);
        assert!((new.colour.hsv().0 - old.colour.hsv().0).abs() < 0.03, "look {look}");
        assert_eq!(new.kind, old.kind);
    }
    assert_eq!(SkinGenes::from_version_1(0).in_words(), "green with zigzags");
    assert_eq!(SkinGenes::from_version_1(u32::MAX).in_words(), "turquoise with diamonds");
}
