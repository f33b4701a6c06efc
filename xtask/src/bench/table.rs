//! The figures beside their targets.

#[derive(Default)]
pub(crate) struct Table {
    rows: Vec<String>,
    pub(super) missed: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Table {
    pub(super) fn add(&mut self, work: &str, measured: f64, unit: &str, target: Target) {
        let (wanted, is_met) = match target {
            Target::AtLeast(bound) => (format!("≥ {bound}"), measured >= bound),
            Target::AtMost(bound) => (format!("≤ {bound}"), measured <= bound),
        };
        self.missed += usize::from(!is_met);
        let decimals = if measured >= 100.0 { 0 } else { 2 };
        let met = if is_met { "yes" } else { "NO" };
        self.rows
            .push(format!("| {work} | {measured:.decimals$}{unit} | {wanted}{unit} | {met} |"));
    }

    pub(super) fn print(&self) {
        println!("\n| Work | Measured | Target | Met |\n| --- | --- | --- | --- |");
        for row in &self.rows {
            println!("{row}");
        }
    }
}
