mod messages;
mod rooms;
