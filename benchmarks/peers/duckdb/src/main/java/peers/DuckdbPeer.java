package peers;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;

/** The batch floor: the same rows from SQL over the whole file, with no watermarks and no order. */
public final class DuckdbPeer {
    private static final String TUMBLING = """
            SELECT "user", ts - ts % $size AS t, t + $size, count(*), sum(amount)::BIGINT FROM events GROUP BY 1, 2""";
    private static final String SLIDING = """
            SELECT "user", slice - i * $slide AS t, t + $size, sum(n)::BIGINT, sum(total)::BIGINT
            FROM (SELECT "user", ts - ts % $slide AS slice, count(*) AS n, sum(amount)::BIGINT AS total
                  FROM events GROUP BY 1, 2),
                 range($size // $slide) AS steps(i)
            GROUP BY 1, 2""";
    // Events less than a gap apart share a session, so only gap-wide slices need sorting.
    private static final String SESSION = """
            SELECT "user", min(lo), max(hi) + $size, sum(n)::BIGINT, sum(total)::BIGINT
            FROM (SELECT *, max(opens) OVER (PARTITION BY "user" ORDER BY lo ROWS UNBOUNDED PRECEDING) AS session
                  FROM (SELECT *, CASE WHEN lo - lag(hi, 1, 0) OVER (PARTITION BY "user" ORDER BY lo) > $size
                                       THEN lo END AS opens
                        FROM (SELECT "user", min(ts) AS lo, max(ts) AS hi, count(*) AS n, sum(amount)::BIGINT AS total
                              FROM events GROUP BY "user", ts // $size)))
            GROUP BY "user", session""";

    public static void main(String[] args) throws SQLException {
        Job job = Job.of(args);
        String columns = "columns = {ts: 'BIGINT', 'user': 'VARCHAR', amount: 'BIGINT', page: 'VARCHAR'}";
        String events = job.json()
                ? "read_json(%s, format = 'newline_delimited', %s)"
                : "read_csv(%s, header = true, auto_detect = false, %s)";
        String query = switch (job.kind()) {
            case "session" -> SESSION;
            case "sliding" -> SLIDING;
            default -> TUMBLING;
        };
        var settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("preserve_insertion_order", "false");
        try (var db = DriverManager.getConnection("jdbc:duckdb:", settings);
                var sql = db.createStatement()) {
            sql.execute("COPY (WITH events AS (FROM %s) %s) TO %s (FORMAT csv, HEADER false)"
                    .formatted(
                            events.formatted(quote(job.input()), columns),
                            query.replace("$size", "" + job.size()).replace("$slide", "" + job.slide()),
                            quote(job.output())));
        }
    }

    private static String quote(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
