-- The server's egress in each minute, headers included, as a bar chart. Run it in a bundle's folder:
--   duckdb < load.sql
SELECT
    time_us // 60000000 AS minute,
    round(sum(payload_bytes + 42) * 8 / 60e6, 3) AS mbit_per_s,
    bar(mbit_per_s, 0, max(mbit_per_s) OVER (), 40) AS egress
FROM 'packets.parquet'
WHERE direction = 'down'
GROUP BY minute
ORDER BY minute;
