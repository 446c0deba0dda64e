//! What sites and browsers add to the name of a file that is sent or saved a second time.

/// The lengths of the groups of digits in a UUID, which are joined by `-`.
const UUID_GROUP_LENGTHS: [usize; 5] = [8, 4, 4, 4, 12];
const UUID_LENGTH: usize = 36;

/// A longer number at the end of a name is more likely a year or a student's number.
const MOST_DIGITS_OF_COPY_NUMBER: usize = 2;

/// Takes away all that sites and browsers have added to the name of a copy: `main (2)-3.c` gives
/// `main.c`. Returns `None` if nothing was added.
pub fn without_copy_suffixes(name: &str) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;

    let mut stem = strip_copy_suffix(stem)?.trim_end();
    while let Some(shorter) = strip_copy_suffix(stem) {
        stem = shorter.trim_end();
    }
    Some(format!("{stem}.{extension}"))
}

/// Takes one suffix off the end: a browser's `(1)`, Canvas's `-1`, or the UUID that Canvas adds
/// once a file has been sent many times.
fn strip_copy_suffix(stem: &str) -> Option<&str> {
    if let Some(before_uuid) = strip_uuid(stem) {
        return Some(before_uuid);
    }

    let (before_number, number) = match stem.strip_suffix(')') {
        Some(before_bracket) => before_bracket.rsplit_once('(')?,
        None => stem.rsplit_once('-')?,
    };
    let is_copy_number = number.len() <= MOST_DIGITS_OF_COPY_NUMBER && number.parse::<u8>().is_ok();
    if is_copy_number { Some(before_number) } else { None }
}

/// Turns `main-0f8fad5b-d9cb-469f-a165-70867728950e` into `main`.
fn strip_uuid(stem: &str) -> Option<&str> {
    let uuid_start = stem.len().checked_sub(UUID_LENGTH)?;
    let (before_uuid, uuid) = stem.split_at_checked(uuid_start)?;
    if !uuid.split('-').map(str::len).eq(UUID_GROUP_LENGTHS) {
        return None;
    }
    before_uuid.strip_suffix('-')
}
