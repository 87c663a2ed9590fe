mod addresses;
mod connections;
