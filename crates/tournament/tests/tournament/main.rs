mod days;
mod entering;
mod pairing;
mod standings;
mod storing;
mod support;
