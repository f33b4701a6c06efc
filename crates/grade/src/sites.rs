//! How each course site names the files in its download.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use snake_core::named_choices;

use crate::regex;

named_choices! {
    pub enum Site {
        /// `name_LATE_12_345_a.py`, or `anon_7mWpR_345_a.py`.
        Canvas = "Canvas",
        /// `Full Name_12_assignsubmission_file`, as a folder or before a file's name.
        Moodle = "Moodle",
        /// `Task_user_attempt_2026-03-01-10-11-12_a.py`.
        Blackboard = "Blackboard",
        /// `12-345 - Full Name - Mar 1, 2026 1011 AM`, as a folder or before a file's name.
        Brightspace = "Brightspace",
    }
}

/// In the order of [`Site`]. Canvas's follows its `lib/content_zipper.rb`, and Moodle's its
/// `mod/assign/classes/downloader.php`.
static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r"^(?:(?P<name>.*?)_)??(?P<late>(?i:late)_)?(?P<id>anon_[A-Za-z0-9]{5}|\d+)_(?:(?P<upload>\d+)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))$",
        r"^(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.+)?$",
        r"^(?P<name>.+)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)$",
        r"^(?P<id>\d+)-\d+ - (?P<name>.+?) ?- (?P<attempt>[^-]*\d{4},? \d{3,4}[^-]*?)(?: - (?P<file>.+))?$",
    ]
    .map(regex)
});

/// What a name says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) is_late: bool,
    /// Canvas's id for the file.
    pub(crate) upload: Option<String>,
    /// When it was handed in, where a download holds every attempt.
    pub(crate) attempt: Option<String>,
    /// The student's own name for the file.
    pub(crate) file: Option<String>,
}

impl Site {
    /// Whether any site gives such a name.
    pub(crate) fn knows(name: &str) -> bool {
        PATTERNS.iter().any(|pattern| pattern.is_match(name))
    }

    pub(crate) fn read(self, name: &str) -> Option<Label> {
        // Canvas's is the loosest, and an id or a date in another site's name can fit it.
        if self == Self::Canvas && PATTERNS[1..].iter().any(|other| other.is_match(name)) {
            return None;
        }
        let found: Captures = PATTERNS[self as usize].captures(name)?;
        let part = |name| found.name(name).map(|part| part.as_str().to_owned());
        let is_anonymous = part("id").is_some_and(|id| id.starts_with("anon_"));
        Some(Label {
            name: part("name").or(part("id").filter(|_| is_anonymous))?,
            id: part("id"),
            is_late: part("late").is_some(),
            upload: part("upload"),
            attempt: part("attempt"),
            file: part("file").or(part("typed")),
        })
    }
}
