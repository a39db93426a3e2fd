//! Numbers and Markdown tables.

/// A unit of time: its symbol, and its length in seconds.
#[derive(Clone, Copy)]
pub struct Unit(pub &'static str, f64);

impl Unit {
    pub const MS: Self = Self("ms", 1e-3);

    /// The largest unit in which the least of these times is 0.1 or more.
    pub fn of(times: impl IntoIterator<Item = f64>) -> Self {
        let least = times.into_iter().fold(f64::INFINITY, f64::min);
        let units = [Self("s", 1.0), Self::MS, Self("µs", 1e-6)];
        units.into_iter().find(|unit| least >= 0.1 * unit.1).unwrap_or(Self("ns", 1e-9))
    }

    pub fn number(self, seconds: f64) -> String {
        three_digits(seconds / self.1)
    }
}

fn three_digits(value: f64) -> String {
    // The thresholds are where rounding would make a fourth digit.
    let decimals = [99.95, 9.995, 0.9995].iter().filter(|&&limit| value < limit).count();
    format!("{value:.decimals$}")
}

pub fn time(seconds: f64) -> String {
    let unit = Unit::of([seconds / 10.0]);
    format!("{} {}", unit.number(seconds), unit.0)
}

/// A time, and in brackets a speed if there is one.
pub fn with_speed(seconds: f64, speed: Option<f64>) -> String {
    time(seconds) + &speed.map(|speed| format!(" ({}×)", ratio(speed))).unwrap_or_default()
}

/// Rounded down, so that no gain is overstated.
pub fn ratio(value: f64) -> String {
    let scale = if value < 10.0 { 100.0 } else { 10.0 };
    format!("{:.*}", if value < 10.0 { 2 } else { 1 }, (value * scale + 1e-9).floor() / scale)
}

/// A label, and cells that may be missing.
pub type Line = (String, Vec<Option<String>>);

/// A table without its empty rows and columns, or nothing if all are empty.
pub fn table(corner: &str, columns: &[String], lines: impl IntoIterator<Item = Line>) -> String {
    let lines: Vec<_> =
        lines.into_iter().filter(|line| line.1.iter().any(Option::is_some)).collect();
    if lines.is_empty() {
        return String::new();
    }
    let used: Vec<_> =
        (0..columns.len()).filter(|&i| lines.iter().any(|l| l.1[i].is_some())).collect();
    let row = |label: &str, cell: &dyn Fn(usize) -> String| {
        format!("| {label} | {} |\n", used.iter().map(|&i| cell(i)).collect::<Vec<_>>().join(" | "))
    };
    let mut text = row(corner, &|i| columns[i].clone()) + &row("---", &|_| "---:".into());
    for (label, cells) in &lines {
        text += &row(label, &|i| cells[i].clone().unwrap_or("–".into()));
    }
    text
}

/// Each table that is not empty, under its caption.
pub fn captioned(tables: impl IntoIterator<Item = (String, String)>) -> String {
    let tables = tables.into_iter().filter(|(_, table)| !table.is_empty());
    tables.map(|(caption, table)| format!("{caption}\n\n{table}")).collect::<Vec<_>>().join("\n")
}
