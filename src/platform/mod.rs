//! Thin wrappers around what the browser offers.

pub mod camera;
pub mod clipboard;
pub mod crash;
pub mod database;
pub mod dom;
pub mod files;
pub mod network;
pub mod offline;
pub mod raster;
pub mod storage;
