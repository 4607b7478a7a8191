//! The one CSV writer.

/// A table as CSV, a line for each row. A field is quoted where it has to be, and is never one
/// that a spreadsheet would run as a formula.
pub(crate) fn write(header: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let header = header.iter().map(ToString::to_string).collect();
    // Writing text to memory cannot fail.
    let _ = std::iter::once(header)
        .chain(rows)
        .try_for_each(|row: Vec<String>| writer.write_record(row.into_iter().map(inert)));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// Puts the spreadsheets' own mark of text before what they would work out, but for a negative number.
fn inert(field: String) -> String {
    let is_digits = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_number = field.strip_prefix('-').is_some_and(is_digits) && field.parse::<f64>().is_ok();
    let is_live = field.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_live && !is_number { format!("'{field}") } else { field }
}

/// A number to some decimal places, or an empty field if it is not finite.
pub(crate) fn number(value: f64, decimals: u32) -> String {
    let parts = f64::from(10u32.pow(decimals));
    if value.is_finite() { ((value * parts).round() / parts).to_string() } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_and_quotes_stay_inside_their_field_and_no_number_is_an_empty_one() {
        let row = vec!["min(x, \"y\")".into(), number(2.0 / 3.0, 2), number(f64::INFINITY, 2)];
        let text = write(&["a", "b", "c"], &mut [row].into_iter());
        assert_eq!(text, "a,b,c\n\"min(x, \"\"y\"\")\",0.67,\n");
    }

    #[test]
    fn what_a_spreadsheet_would_run_stays_text_and_a_negative_number_stays_a_number() {
        for live in
            ["=1+1", "+1", "-distance", "-2^2", "-1-1", "@SUM(A1)", " \t=A1", "＝1", "-inf", "-"]
        {
            assert_eq!(
                write(&["a"], &mut [vec![live.into()]].into_iter()),
                format!("a\n'{live}\n")
            );
        }
        let row = vec![number(-0.25, 2), "1/(x-1)".into()];
        assert_eq!(write(&["a", "b"], &mut [row].into_iter()), "a,b\n-0.25,1/(x-1)\n");
    }
}
