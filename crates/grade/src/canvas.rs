//! What Canvas's names leave in doubt.

use std::path::PathBuf;

use crate::regex;
use crate::sites::Label;

/// `team_1_501_901_a.py` may be `a.py` from the group `team_1`, or `901_a.py` from the student
/// `team`. The other names in the download tell which.
pub(crate) fn find_numbered_groups(labels: &mut [Label]) {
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
    let upload = |label: &Label| label.upload.as_ref()?.parse::<f64>().ok();
    let usual = all.iter().filter(|label| as_group(label).is_none()).find_map(upload);
    for label in labels {
        let Some(group) = as_group(label) else { continue };
        let namesakes = all.iter().filter(|other| other.name == label.name);
        let (own, others): (Vec<_>, Vec<_>) = namesakes.partition(|other| other.id == label.id);
        // A group's id is the same in all its files, and no two files have one id.
        let may_be_a_group =
            own.iter().all(|other| other.upload == label.upload && as_group(other).is_some());
        let distance = |label: &Label| Some((upload(label)? / usual?).ln().abs());
        let is_likelier = match (distance(&group), distance(label)) {
            _ if own.len() > 1 || group.upload.is_none() => true,
            (Some(as_group), Some(as_student)) => as_group < as_student,
            _ => !others.is_empty() || upload(&group) > upload(label),
        };
        if may_be_a_group && is_likelier {
            *label = group;
        }
    }
}

/// Canvas adds `-1`, `-2` and at last a UUID to a name that was uploaded before. This gives the name
/// that the student's imports use, unless they mention the one that it has.
pub(crate) fn original_name(name: &str, is_mentioned: impl Fn(&str) -> bool) -> Option<PathBuf> {
    let repeated =
        regex(r"^((.+?)-(?:\d+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))(\.[\w.]+)$");
    let found = repeated.captures(name).filter(|found| !is_mentioned(&found[1]))?;
    Some(format!("{}{}", &found[2], &found[3]).into())
}
