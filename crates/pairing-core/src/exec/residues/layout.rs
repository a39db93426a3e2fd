//! Gives the sums of a graph their order and their memory.

use super::graph::{Graph, Kind, ONE};
use alloc::{vec, vec::Vec};

/// The sums of each stage. A reduction comes as early as it can, so that many overlap. Any other sum
/// comes just before its first use, so that few are in the cache at a time.
pub(super) fn schedule(graph: &Graph<'_>) -> Vec<Vec<usize>> {
    fn visit(graph: &Graph<'_>, node: usize, is_done: &mut [bool], stage: &mut Vec<usize>) {
        if !core::mem::replace(&mut is_done[node], true) {
            graph.nodes[node].sources().for_each(|source| visit(graph, source, is_done, stage));
            stage.push(node);
        }
    }

    // The first stage in which each value can be read.
    let mut ready: Vec<usize> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        let latest = node.sources().map(|source| ready[source]).max().unwrap_or(0);
        ready.push(latest + usize::from(node.kind == Kind::Reduced));
    }
    let mut is_done: Vec<_> = graph.nodes.iter().map(|node| node.kind == Kind::Given).collect();
    let mut stages = vec![Vec::new(); 1 + ready.iter().max().unwrap_or(&0)];
    for (index, stage) in stages.iter_mut().enumerate() {
        let is_reduced_now =
            |&node: &usize| graph.nodes[node].kind == Kind::Reduced && ready[node] == index + 1;
        let results = graph.outputs.iter().copied().filter(|&node| ready[node] == index);
        for node in (0..graph.nodes.len()).filter(is_reduced_now).chain(results) {
            visit(graph, node, &mut is_done, stage);
        }
    }
    stages.retain(|stage| !stage.is_empty());
    stages
}

/// The place of each value, and the count of places. The arguments lie in order, and so do the results.
/// Other values take the place that was freed last, since it is in the cache.
pub(super) fn allocate(graph: &Graph<'_>, order: &[Vec<usize>]) -> (Vec<usize>, usize) {
    let mut uses = vec![0usize; graph.nodes.len()];
    let sources = graph.nodes.iter().flat_map(|node| node.sources());
    sources.chain(graph.outputs.iter().copied()).for_each(|node| uses[node] += 1);
    // The constant stays for the next turn of a repeated plan.
    uses[ONE] += 1;
    let mut places = vec![None; graph.nodes.len()];
    let (given, mut count) =
        ((0..graph.nodes.len()).filter(|&node| graph.nodes[node].kind == Kind::Given), 0);
    let mut free: Vec<_> = given.clone().filter(|&node| uses[node] == 0).collect();
    let mut fresh = || {
        count += 1;
        count - 1
    };
    for node in given.chain(graph.outputs.iter().copied()) {
        places[node].get_or_insert_with(&mut fresh);
    }
    for &node in order.iter().flatten() {
        for source in graph.nodes[node].sources() {
            uses[source] -= 1;
            free.extend(places[source].filter(|_| uses[source] == 0));
        }
        places[node].get_or_insert_with(|| free.pop().unwrap_or_else(&mut fresh));
    }
    (places.into_iter().map(|place| place.expect("every value is needed")).collect(), count)
}
