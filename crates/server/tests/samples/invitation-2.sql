-- A room with an empty seat, as it was stored before there were keys. The tests' token 1 is its host's.
INSERT INTO rooms (id, revision, expires, code, south, north, kind, state) VALUES (
    1618, 2, 99999999999, '042917',
    '7359adfaf57eed91c3da9d0b6a88c54d5c9c1c24fe9851a3b35bc9f12132ec5d', NULL, 0,
    '{"code":"042917","room":{"round":1,"game":{"rules":"kalah","start":"4,4,4,4,4,4/4,4,4,4,4,4 0 0 S","moves":[],"position":"4,4,4,4,4,4/4,4,4,4,4,4 0 0 S"},"south":{"name":"Ada","done":0,"said":null,"wants_rematch":false,"left":false},"north":null,"resigned":null,"take_back":null},"links":[null,null],"since":0}'
);
