//! Values that change over a run, and can be read at any moment.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::Tick;

/// A bound on memory, of about 50 MB. Later changes are lost.
const MAX_CHANGES: usize = 2_000_000;
/// A key takes as much memory as this many changes.
const KEY_WEIGHT: usize = 6;

/// For each key, what its value was changed to and when. Only the last change of a tick is kept.
#[derive(Clone)]
pub(super) struct Tracks<K, V> {
    changes: HashMap<K, Vec<(Tick, Option<V>)>>,
    /// The keys that have a value now.
    filled: HashSet<K>,
    count: usize,
    /// When it ran out of room.
    pub full_at: Option<Tick>,
}

impl<K: Copy + Eq + Hash, V: Copy + PartialEq> Tracks<K, V> {
    pub fn get(&self, key: K, tick: Tick) -> Option<&V> {
        let changes = self.changes.get(&key)?;
        changes[..changes.partition_point(|&(at, _)| at <= tick)].last()?.1.as_ref()
    }

    /// Ticks must come in order.
    pub fn set(&mut self, key: K, tick: Tick, value: Option<V>) {
        if self.count >= MAX_CHANGES {
            self.full_at.get_or_insert(tick);
            return;
        }
        match (self.changes.contains_key(&key), value) {
            (true, _) => {}
            (false, None) => return,
            (false, Some(_)) => self.count += KEY_WEIGHT,
        }
        let changes = self.changes.entry(key).or_default();
        self.count -= changes.len();
        changes.pop_if(|&mut (at, _)| at == tick);
        if changes.last().and_then(|&(_, last)| last) != value {
            changes.push((tick, value));
        }
        self.count += changes.len();
        _ = if value.is_some() { self.filled.insert(key) } else { self.filled.remove(&key) };
    }

    pub fn clear(&mut self, tick: Tick) {
        std::mem::take(&mut self.filled).into_iter().for_each(|key| self.set(key, tick, None));
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }
}

impl<K, V> Default for Tracks<K, V> {
    fn default() -> Self {
        Self { changes: HashMap::new(), filled: HashSet::new(), count: 0, full_at: None }
    }
}
