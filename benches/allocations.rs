//! Counts what one read allocates. This is apart from `speed`, since counting slows the allocator.

mod support;

use agent_contracts::Contract;
use serde::de::DeserializeOwned;
use serde_json::Value;
use support::{Measure, Row};

fn main() {
    println!(
        "\n{:<24}{:>8}{:>8}{:>14}{:>12}",
        "allocations", "Value", "ours", "Value bytes", "our bytes"
    );
    support::each_row(&mut Allocations);
}

struct Allocations;

impl Measure for Allocations {
    fn row<T: Contract>(&mut self, Row { name, texts, .. }: &Row) {
        let ((value, value_bytes), (ours, our_bytes)) = (count::<Value>(texts), count::<T>(texts));
        println!("{name:<24}{value:>8}{ours:>8}{value_bytes:>14}{our_bytes:>12}");
    }
}

/// Allocations and bytes, per document, once a first read has unpacked the format's graph.
fn count<T: DeserializeOwned>(texts: &[String]) -> (u64, u64) {
    let read = || {
        for text in texts {
            std::hint::black_box(serde_json::from_str::<T>(text).unwrap());
        }
    };
    read();
    let all = allocation_counter::measure(read);
    (all.count_total / texts.len() as u64, all.bytes_total / texts.len() as u64)
}
