//! The many spellings of a date.

use std::time::{Duration, UNIX_EPOCH};

use crate::record::name;

/// `text` as a year, year-month or year-month-day, or as it is if that cannot be done for certain.
pub fn normalise(text: &str) -> Option<String> {
    let text = text.trim();
    let fields: Vec<&str> = text.split(['-', '.', '/', '_', ' ', 'T']).take(3).collect();
    let number = |at: usize, digits, most| {
        let field = fields.get(at).filter(|field| field.len() <= digits)?;
        field.parse::<u32>().ok().filter(|number| (1..=most).contains(number))
    };
    let year = |at| number(at, 4, 9_999).filter(|&year| year >= 1_000);
    let is_unknown = |from: usize| fields[from..].iter().all(|field| name(field).is_none());
    let day_first =
        || Some((year(2)?, number(1, 2, 12)?, number(0, 2, 31).filter(|&day| day > 12)?));
    let month_first =
        || Some((year(2)?, number(0, 2, 12)?, number(1, 2, 31).filter(|&day| day > 12)?));
    let year_first = || Some((year(0)?, number(1, 2, 12)?, number(2, 2, 31)?));

    if let Some((year, month, day)) = year_first().or_else(day_first).or_else(month_first) {
        return Some(format!("{year}-{month:02}-{day:02}"));
    }
    match (year(0), number(1, 2, 12), text.parse::<u32>()) {
        (Some(year), Some(month), _) if is_unknown(2) => Some(format!("{year}-{month:02}")),
        (Some(year), ..) if is_unknown(1) => Some(year.to_string()),
        (.., Ok(day @ 10_000_101..=99_991_231)) => {
            normalise(&format!("{}-{}-{}", day / 10_000, day / 100 % 100, day % 100))
        }
        (.., Ok(seconds @ 100_000_000..)) => {
            let time = UNIX_EPOCH + Duration::from_secs(seconds.into());
            Some(humantime::format_rfc3339(time).to_string()[..10].into())
        }
        _ => (!is_unknown(0)).then(|| text.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::normalise;

    #[test]
    fn unambiguous_spellings_agree_and_others_are_kept() {
        for text in [
            "2000.01.29_12:33:18.MST",
            "2000/1/29",
            "29.01.2000",
            "1/29/2000",
            "20000129",
            "949104000",
        ] {
            assert_eq!(normalise(text).unwrap(), "2000-01-29", "{text}");
        }
        for (text, kept) in
            [("1977.??.??", "1977"), ("1977.03.??", "1977-03"), ("03/04/2020", "03/04/2020")]
        {
            assert_eq!(normalise(text).unwrap(), kept);
        }
        assert_eq!(normalise("????.??.??"), None);
    }
}
