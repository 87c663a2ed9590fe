CREATE TABLE rooms (
    id BIGINT PRIMARY KEY,
    -- One more with each write, so that of two racing writes only one succeeds.
    revision BIGINT NOT NULL,
    -- In seconds since 1970.
    expires BIGINT NOT NULL,
    -- NULL once the code has no seat to claim.
    code TEXT UNIQUE,
    -- The SHA-256 hashes of the seats' tokens.
    south TEXT NOT NULL UNIQUE,
    north TEXT UNIQUE,
    state TEXT NOT NULL
);
CREATE INDEX rooms_by_expiry ON rooms (expires);

-- The servers that share the database, and when each was last heard from.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    seen BIGINT NOT NULL
);
