// Figures as text. A missing one is a dash, never a zero. Times are in UTC, as the days are.

const DAY_MS = 86_400_000;
const orDash = (format) => (value) => (value == null ? "–" : format(value));

function numbers(options) {
  const { format } = new Intl.NumberFormat("en-US", options);
  return orDash(format);
}

function dates(options) {
  const { format } = new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options });
  return orDash((iso) => format(new Date(iso)));
}

const places = (digits) => numbers({ minimumFractionDigits: digits, maximumFractionDigits: digits });
const significant = numbers({ maximumSignificantDigits: 2 });
const thousandths = places(3);

export const count = places(0);
export const score = places(1);
export const level = places(2);
/** One answer's score. It is not rounded, as 54.96 would then look like a pass. */
export const points = numbers({ maximumFractionDigits: 2 });

/** Neither end is reached by rounding: 100% means all, and 0% none. */
export const percent = orDash((share) => {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return `${score(share * 100)}%`;
});

export const usd = orDash((amount) => `$${amount && amount < 0.1 ? significant(amount) : level(amount)}`);

export const ms = orDash((time) =>
  time >= 1000 ? `${level(time / 1000)} s` : `${(time < 10 ? score : count)(time)} ms`,
);

/** A run's metric, to as many places as the command line gives it. */
export const metric = orDash((value) => {
  const size = Math.abs(value);
  return (size >= 10 ? score : size >= 0.001 || !size ? thousandths : significant)(value);
});

export const signed = (format) =>
  orDash((value) => {
    const size = format(Math.abs(value));
    return size === format(0) ? size : `${value > 0 ? "+" : "−"}${size}`;
  });

/** An estimate's 95% interval, or nothing where it has none. */
export function interval({ low, high }, format) {
  return low == null && high == null ? "" : [low, high].map((end) => (end == null ? "?" : format(end))).join(" to ");
}

export const plural = (n, noun) => `${count(n)} ${noun}${n === 1 ? "" : "s"}`;

export const day = dates({ day: "numeric", month: "short" });
export const time = dates({ day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
export const fullTime = dates({ dateStyle: "medium", timeStyle: "long" });

/** A day as YYYY-MM-DD, so many days after a day or a moment. */
export const addDays = (from, days) => new Date(+new Date(from) + days * DAY_MS).toISOString().slice(0, 10);

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

/** A language's name, from its code. */
export const language = (code) => LANGUAGES.of(code);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name from the API, such as `failed_open`, as words. */
export const words = (name) => capital(name.replaceAll("_", " ").replace(/\bllm\b/, "an LLM judge"));
