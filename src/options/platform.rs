//! What the platform under the program can do.

#[derive(Clone, Copy, PartialEq)]
pub struct Platform {
    /// False on the web, where Quit is hidden.
    pub can_quit: bool,
    /// Whether a wrong option can stop the program with a line on stderr. A page leaves the option out instead.
    pub can_refuse: bool,
    /// Whether there are folders to browse and to save a card in. False on the web, which offers emoji as pictures.
    pub has_files: bool,
    pub has_touch: bool,
    pub has_wallpaper: bool,
    /// Whether a field scrolls by itself, so that it can be given the whole of a long text.
    pub scrolls_fields: bool,
}

impl Platform {
    pub const NATIVE: Self = Self {
        can_quit: true,
        can_refuse: true,
        has_files: true,
        has_touch: false,
        has_wallpaper: cfg!(all(unix, not(target_os = "macos"))),
        scrolls_fields: false,
    };
}
