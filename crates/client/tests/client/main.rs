mod addresses;
mod links;
