//! The view's sides and lens, the panels around it, and the tree's rows.

mod devices;
mod labels;
mod lens;
mod panels;
mod rows;
