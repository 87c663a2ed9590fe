-- A room as schema 1 stores it. The tests' tokens 1 and 2 own its seats.
INSERT INTO rooms (id, revision, expires, code, south, north, state) VALUES (
    4815162342, 6, 99999999999, NULL,
    '7359adfaf57eed91c3da9d0b6a88c54d5c9c1c24fe9851a3b35bc9f12132ec5d',
    '4d59f24841e25ca57d08da12f2165898108a97d3d3dbe1b1afac78df1e3023ea',
    '{"code":"042917","room":{"round":1,"game":{"rules":"kalah","start":"4,4,4,4,4,4/4,4,4,4,4,4 0 0 S","moves":[3],"position":"4,4,0,5,5,5/4,4,4,4,4,4 1 0 S"},"south":{"name":"Ada","done":2,"said":null,"wants_rematch":false,"left":false},"north":{"name":"Sam","done":1,"said":{"phrase":"hello","id":1},"wants_rematch":false,"left":false},"resigned":null,"take_back":{"by":"south","declined":false}},"links":[null,{"server":7,"opened":1798189200000000}]}'
);
