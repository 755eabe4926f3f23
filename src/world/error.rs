//! The library's one error.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    /// What was asked for is wrong, on any machine.
    Usage,
    /// No window can be opened here.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    NoWindow,
    /// Anything else that this machine cannot do, such as finding enough memory.
    System,
}

/// Why a world could not be built or shown. Its text is one line, with the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) kind: ErrorKind,
    pub(crate) cause: String,
    /// The advice on what to do or, if `option` is set, the values that the option may have.
    pub(crate) fix: String,
    /// The option at fault, by the name that the builder's method and the program's flag share.
    pub(crate) option: Option<&'static str>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), fix: fix.into(), option: None }
    }

    pub(crate) fn usage(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, cause, fix)
    }

    pub(crate) fn system(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::new(ErrorKind::System, cause, fix)
    }

    /// A usage error whose advice is to give `option` one of `values`.
    pub(crate) fn bad_option(cause: String, option: &'static str, values: impl Into<String>) -> Self {
        Self { option: Some(option), ..Self::usage(cause, values) }
    }

    pub(crate) fn no_memory(for_what: impl fmt::Display, option: &'static str) -> Self {
        let cause = format!("there is not enough memory for {for_what}");
        Self { option: Some(option), ..Self::system(cause, "a smaller value") }
    }

    /// Puts a file, a line or a consequence before the cause.
    pub(crate) fn within(self, context: impl fmt::Display) -> Self {
        Self { cause: format!("{context}: {}", self.cause), ..self }
    }

    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub(crate) fn with_fix(self, fix: &str) -> Self {
        Self { fix: fix.into(), option: None, ..self }
    }

    /// The same error, worded for someone at the command line.
    pub(crate) fn with_flags(self) -> Self {
        let fix = match (self.option, self.kind) {
            (Some(option), _) => format!("give --{option} {}", self.fix),
            (None, ErrorKind::NoWindow) => format!("{}, or use --tty in a terminal", self.fix),
            (None, _) => self.fix,
        };
        Self { fix, option: None, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.option {
            Some(option) => write!(formatter, "{}; give `{option}` {}", self.cause, self.fix),
            None => write!(formatter, "{}; {}", self.cause, self.fix),
        }
    }
}

impl std::error::Error for Error {}
