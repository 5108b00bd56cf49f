package org.tideline.engine.expression.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.tideline.engine.expression.function.Argument.BITS;
import static org.tideline.engine.expression.function.Argument.INTEGER;
import static org.tideline.engine.expression.function.Argument.KEY;
import static org.tideline.engine.expression.function.Argument.PART;
import static org.tideline.engine.expression.function.Argument.TEXT;
import static org.tideline.engine.expression.function.Argument.VALUE;
import static org.tideline.engine.expression.function.Signature.takes;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Hashes, encodings and URLs. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum EncodingFunction implements BuiltIn {
    HASH_CODE(takes(VALUE)),
    MD5(takes(TEXT)),
    SHA1(takes(TEXT)),
    SHA224(takes(TEXT)),
    SHA256(takes(TEXT)),
    SHA384(takes(TEXT)),
    SHA512(takes(TEXT)),
    SHA2(takes(TEXT, BITS)),
    ASCII(takes(TEXT)),
    CHR(takes(INTEGER)),
    BIN(takes(INTEGER)),
    HEX(takes(VALUE)),
    TO_BASE64(takes(TEXT)),
    FROM_BASE64(takes(TEXT)),
    URL_ENCODE(takes(TEXT)),
    URL_DECODE(takes(TEXT)),
    PARSE_URL(takes(TEXT, PART).optionally(KEY));

    private static final Texts TEXTS = Texts.of(EncodingFunction.class);

    private final Signature signature;

    EncodingFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        return switch (this) {
            case HASH_CODE -> hashCode(call);
            case MD5 -> digest(call, "MD5");
            case SHA1, SHA224, SHA256, SHA384, SHA512 -> digest(call, name().replace("SHA", "SHA-"));
            case SHA2 -> sha2(call);
            case ASCII -> call.giving(SqlType.INT, given -> given.text(0).isEmpty() ? 0 : (int) bytes(given)[0]);
            case CHR -> call.text(given -> character((Long) given.get(0)));
            case BIN -> call.text(given -> Long.toBinaryString((Long) given.get(0)));
            case HEX -> hex(call);
            case TO_BASE64 -> call.text(given -> Base64.getEncoder().encodeToString(bytes(given)));
            case FROM_BASE64 -> call.text(given -> fromBase64(given.text(0)));
            case URL_ENCODE -> call.text(given -> URLEncoder.encode(given.text(0), UTF_8));
            case URL_DECODE -> call.text(given -> urlDecode(given.text(0)));
            case PARSE_URL -> call.text(EncodingFunction::parseUrl);
        };
    }

    private static byte[] bytes(Operands given) {
        return given.text(0).getBytes(UTF_8);
    }

    private static String character(long code) {
        return code < 0 ? "" : Character.toString((int) (code & 0xFF));
    }

    private static Term hashCode(Call call) {
        SqlType type = call.type(0);
        return switch (type.kind()) {
            case INTEGER ->
                call.argument(0).mapWord(SqlType.INT, value -> type.spareBits() == 0 ? Long.hashCode(value) : value);
            case TIMESTAMP -> call.argument(0).mapWord(SqlType.INT, time -> (long) (int) (31L * Long.hashCode(time)));
            case STRING ->
                call.giving(SqlType.INT, given ->
                        (int) Math.abs((long) given.text(0).hashCode()));
            case DOUBLE, DECIMAL, BOOLEAN ->
                call.giving(SqlType.INT, given -> given.get(0).hashCode());
            default -> throw Functions.unsupported("HASH_CODE(" + type + ")");
        };
    }

    private static Term sha2(Call call) {
        Object bits = call.constant(1);
        if (!List.<Object>of(224L, 256L, 384L, 512L).contains(bits)) {
            throw TEXTS.error("sha2.bits", bits.toString());
        }
        return digest(call, "SHA-" + bits);
    }

    private static Term digest(Call call, String algorithm) {
        return call.text(given -> new DigestUtils(algorithm).digestAsHex(bytes(given)));
    }

    private static Term hex(Call call) {
        if (call.type(0).kind() == Kind.INTEGER) {
            return call.text(given -> Long.toHexString((Long) given.get(0)).toUpperCase(Locale.ROOT));
        }
        return call.with(List.of(call.require(0, TEXT)))
                .text(given -> HexFormat.of().withUpperCase().formatHex(bytes(given)));
    }

    private static String fromBase64(String text) {
        try {
            return new String(Base64.getDecoder().decode(text), UTF_8);
        } catch (IllegalArgumentException e) {
            throw new TidelineException(TEXTS.message("base64.invalid", Hints.excerpt(text)), e);
        }
    }

    private static @Nullable String urlDecode(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    /** Only takes the text apart: nothing is looked up or opened. URI would refuse much that Flink accepts. */
    @SuppressWarnings("deprecation")
    private static @Nullable String parseUrl(Operands given) {
        URL url;
        try {
            url = new URL(given.text(0));
        } catch (MalformedURLException malformed) {
            return null;
        }
        if (given.count() == 3) {
            return given.text(1).equals("QUERY") ? queryValue(url.getQuery(), given.text(2)) : null;
        }
        return switch (given.text(1)) {
            case "PROTOCOL" -> url.getProtocol();
            case "AUTHORITY" -> url.getAuthority();
            case "USERINFO" -> url.getUserInfo();
            case "HOST" -> url.getHost();
            case "FILE" -> url.getFile();
            case "PATH" -> url.getPath();
            case "QUERY" -> url.getQuery();
            case "REF" -> url.getRef();
            default -> null;
        };
    }

    private static @Nullable String queryValue(@Nullable String query, String key) {
        return query == null ? null : StringUtils.substringBetween("&" + query + "&", "&" + key + "=", "&");
    }
}
