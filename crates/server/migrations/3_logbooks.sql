-- A tournament's state is now its list of acts. Each row is converted as it is next written, so there
-- is nothing to do here but keep an older server out, which could not read such a row.
SELECT 1;
