//! Notes which constraints and variables each of pairing-gadgets' named sections holds.

use ark_bls12_377::Fq;
use ark_relations::gr1cs::ConstraintSystemRef;
use std::cell::RefCell;
use std::ops::Range;
use std::sync::Once;
use tracing::{Metadata, Subscriber, span::Id};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::{LookupSpan, Registry};

#[derive(Clone, Debug)]
pub struct Section {
    pub name: &'static str,
    pub constraints: Range<usize>,
    pub witnesses: Range<usize>,
}

struct Recording {
    cs: ConstraintSystemRef<Fq>,
    sections: Vec<Section>,
    /// The indices of the sections that have not ended.
    open: Vec<usize>,
}

thread_local! {
    static RECORDING: RefCell<Option<Recording>> = const { RefCell::new(None) };
}

/// The crates whose spans are sections.
const CRATES: [&str; 2] = ["pairing_gadgets", "circuit_audit"];

struct Recorder;

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Recorder {
    fn enabled(&self, metadata: &Metadata<'_>, _: Context<'_, S>) -> bool {
        metadata.module_path().is_some_and(|path| CRATES.iter().any(|name| path.starts_with(name)))
    }

    fn on_enter(&self, id: &Id, context: Context<'_, S>) {
        RECORDING.with_borrow_mut(|recording| {
            let Some(Recording { cs, sections, open }) = recording else { return };
            let name = context.metadata(id).expect("the span is open").name();
            let (row, witness) = (cs.num_constraints(), cs.num_witness_variables());
            open.push(sections.len());
            sections.push(Section { name, constraints: row..row, witnesses: witness..witness });
        });
    }

    fn on_exit(&self, _: &Id, _: Context<'_, S>) {
        RECORDING.with_borrow_mut(|recording| {
            let Some(Recording { cs, sections, open }) = recording else { return };
            let section = &mut sections[open.pop().expect("the span was entered")];
            section.constraints.end = cs.num_constraints();
            section.witnesses.end = cs.num_witness_variables();
        });
    }
}

/// The sections that `build` writes into `cs`, in the order in which they begin.
pub fn record(cs: &ConstraintSystemRef<Fq>, build: impl FnOnce()) -> Vec<Section> {
    // Tracing caches for all threads whether a span is wanted, so one subscriber serves them all.
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let subscriber = Registry::default().with(Recorder);
        tracing::subscriber::set_global_default(subscriber).expect("tests install no other");
    });
    tracing::callsite::rebuild_interest_cache();
    RECORDING.set(Some(Recording { cs: cs.clone(), sections: Vec::new(), open: Vec::new() }));
    build();
    RECORDING.take().expect("it was just set").sections
}
