//! The header and the built libraries, used from C. These need only Rust and a C compiler.

mod example;
mod header;
mod manual;
mod realtime;
