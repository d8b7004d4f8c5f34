//! The data structures that the searches are written with. The packing and the tricks are here.

mod bucket_queue;
mod chart;
mod cost_table;
mod flood;
mod heap;
mod labels;
mod patchwork;
mod sparse_tree;
mod trail;
mod tree;
mod two_queues;
mod waves;
mod workspace;

pub(crate) use chart::Chart;
pub(super) use chart::Map;
pub(super) use cost_table::CostTable;
pub(crate) use flood::Flood;
pub(super) use heap::Heap;
pub(super) use labels::Labels;
pub(super) use patchwork::Patchwork;
pub(super) use sparse_tree::{Line, Node, SparseTree};
pub(super) use trail::{Trail, show_route};
pub(super) use tree::Tree;
pub(super) use waves::Waves;
pub(super) use workspace::{Ways, Workspace};
