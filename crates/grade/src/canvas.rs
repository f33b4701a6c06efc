//! What Canvas's names leave in doubt.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::regex;
use crate::sites::Label;

/// `team_1_501_901_a.py` may be `a.py` from the group `team_1`, or `901_a.py` from the student
/// `team`. The other names in the download must prove which.
pub(crate) fn find_numbered_groups(labels: &mut [Label]) -> Result<()> {
    let numbered = regex(r"^(?:(\d+)_(.+)|(?:text|link)\.html)$");
    let as_group = |label: &Label| {
        let found = numbered.captures(label.file.as_ref()?)?;
        let number: u8 = label.id.as_ref()?.parse().ok().filter(|_| !label.is_late)?;
        Some(Label {
            name: format!("{}_{number}", label.name),
            id: Some(label.upload.clone()?),
            upload: found.get(1).map(|upload| upload.as_str().into()),
            file: Some(found.get(2).map_or(&found[0], |file| file.as_str()).into()),
            ..Label::default()
        })
    };
    let all = labels.to_vec();
    let own_files = |label: &Label| -> Vec<&Label> {
        all.iter().filter(|other| other.name == label.name && other.id == label.id).collect()
    };
    // A group's id is the same in all its files, and no two files have one id.
    let may_be_a_group = |label: &Label| {
        own_files(label)
            .iter()
            .all(|other| other.upload == label.upload && as_group(other).is_some())
    };
    let must_be_a_group = |label: &Label| {
        let is_typed = as_group(label).is_some_and(|group| group.upload.is_none());
        may_be_a_group(label) && (own_files(label).len() > 1 || is_typed)
    };
    let are_all_groups = all.len() > 1 && all.iter().all(may_be_a_group);
    for label in labels {
        let Some(group) = as_group(label).filter(|_| may_be_a_group(label)) else { continue };
        let has_group_of_its_name =
            all.iter().any(|other| other.name == label.name && must_be_a_group(other));
        if !are_all_groups && !has_group_of_its_name {
            let [as_student, as_group] =
                [&*label, &group].map(|it| it.file.as_deref().unwrap_or_default());
            bail!(
                "a name may mean {as_student} from the student {}, or {as_group} from the group {}. \
                 For a student, put a letter before {as_student}. For a group, take the _ out of {}",
                label.name,
                group.name,
                group.name
            );
        }
        *label = group;
    }
    Ok(())
}

/// Canvas adds `-1`, `-2` and at last a UUID to a name that was uploaded before. This gives the name
/// that the student's imports use, unless they mention the one that it has.
pub(crate) fn original_name(name: &str, is_mentioned: impl Fn(&str) -> bool) -> Option<PathBuf> {
    let repeated =
        regex(r"^((.+?)-(?:\d+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))(\.[\w.]+)$");
    let found = repeated.captures(name).filter(|found| !is_mentioned(&found[1]))?;
    Some(format!("{}{}", &found[2], &found[3]).into())
}
