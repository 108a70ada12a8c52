"""The words around values in Spanish, German and French that CLDR doesn't have.

A string of spellings is split at its spaces, and an underscore is a space within a spelling.
"""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Phrases:
    #: Units by their CLDR or English names, as `by_spelling` takes them.
    units: dict[str, str]
    scales: dict[float, str]
    #: They mean "a" more often than "one".
    articles: str
    #: Number words that are other words too.
    homonyms: str
    #: Words that hold a fraction, and may have a unit after them.
    fractions: dict[float, str]
    #: Words that imply a figure without stating one, by what English would say.
    implied: dict[str, str]
    about: str
    over: str
    under: str
    #: Patterns: what may stand before a unit, what after it, what adds a half or a quarter,
    #: and what makes digits an ordinal.
    before_a_unit: str
    after_a_unit: str
    and_a_half: str
    ordinal_ending: str
    #: Days by their distance from today.
    relative_days: dict[int, str]
    #: Parts of the day, by the hour at their middle.
    periods: dict[float, str]
    #: Minutes from the hour, said before it and after it.
    before_the_hour: dict[int, str]
    after_the_hour: dict[int, str]
    named_times: dict[int, str]
    #: A number is one word, however long.
    compounds: bool = False


PHRASES = {
    "es": Phrases(
        units={
            "duration-second": "seg",
            "mass-kilogram": "kilo kilos",
            "mass-gram": "gr",
            "digital-gigabyte": "giga gigas",
            "concentr-percent": "por_cien puntos_porcentuales",
            "$": "dólar dólares",
            "cents": "céntimo céntimos centavo centavos",
            "GBP mass-pound": "libra libras",
            "franc": "franco francos",
            "JPY": "yenes",
            "CNY": "yuanes",
            "KRW": "wones",
            "PEN": "soles",
        },
        scales={
            12: "docena docenas",
            1e3: "mil",
            1e6: "millón millones mill mdp",
            1e9: "millardo millardos",
            1e12: "billón billones",
        },
        articles="un una",
        homonyms="uno cero cuarto cuartos cuarta tercero terceros terceras décimas octava quinta",
        fractions={
            0.5: "medio media la_mitad mitad",
            0.25: "un_cuarto_de una_cuarta_parte",
            0.75: "tres_cuartos_de tres_cuartas_partes",
            1 / 3: "un_tercio una_tercera_parte",
            2 / 3: "dos_tercios",
            0.2: "una_quinta_parte",
            0.1: "una_décima_parte",
        },
        implied={
            "free": "gratis gratuito gratuita gratuitos gratuitas sin_coste sin_costo",
            "double": "doble ambos ambas par pareja",
            "triple": "triple",
            "daily": "diario diaria diarios diarias",
            "weekly": "semanal semanales",
            "fortnight": "quincena quincenal",
            "monthly": "mensual mensuales",
            "quarterly": "trimestre trimestral",
            "yearly": "anual anuales",
        },
        about="unos unas aproximadamente aprox. alrededor_de cerca_de casi en_torno_a",
        over="más_de al_menos",
        under="menos_de",
        before_a_unit="primeros|primeras|últimos|últimas|próximos|próximas",
        after_a_unit="h[aá]bil(?:es)?|laborables?|laborales|naturales",
        and_a_half=" y (?:medi[oa]|cuarto)",
        ordinal_ending=r"\.?(?:[ºª]|ᵉʳ)|\.?(?:er|ro|ra|do|da|to|ta)\b",
        relative_days={-1: "ayer", 0: "hoy", 1: "mañana", 2: "pasado_mañana"},
        periods={
            3: "de_la_madrugada",
            6: "de_la_mañana por_la_mañana a._m. a.m. a.m am",
            13: "del_mediodía",
            17.9: "de_la_tarde por_la_tarde p._m. p.m. p.m pm",
            21: "de_la_noche por_la_noche",
        },
        before_the_hour={},
        after_the_hour={0: "en_punto", 15: "y_cuarto", 30: "y_media", -15: "menos_cuarto"},
        named_times={0: "medianoche", 720: "mediodía"},
    ),
    "de": Phrases(
        units={
            "duration-second": "sek",
            "duration-hour": "stündig",
            "duration-minute": "minütig",
            "duration-day": """tägig werktag werktage arbeitstag arbeitstage kalendertag
                kalendertage bankarbeitstag bankarbeitstage geschäftstage urlaubstage""",
            "duration-week": "wöchig",
            "duration-month": "monatig",
            "duration-year": "jährig",
            "concentr-percent": "prozentig prozentpunkte",
            "USD": "us-dollar",
            "CHF": "franken fr",
            "KRW": "won",
            "GBP mass-pound": "pfund",
        },
        scales={
            12: "dutzend",
            100: "hundert",
            1e3: "tausend tsd",
            1e6: "million millionen mio",
            1e9: "milliarde milliarden mrd",
            1e12: "billion billionen bio",
        },
        articles="ein eine einem einen einer eines",
        homonyms="eins null achte achten dritte dritten dritter",
        fractions={
            0.5: "halbe halben halbes halber hälfte ein_halbes eine_halbe einer_halben einem_halben"
            " einen_halben",
            0.25: "viertel ein_viertel eine_viertel einer_viertel",
            0.75: "dreiviertel drei_viertel eine_dreiviertel",
            1 / 3: "ein_drittel",
            2 / 3: "zwei_drittel",
            0.2: "ein_fünftel",
            0.1: "ein_zehntel",
            1.5: "anderthalb",
        },
        implied={
            "free": "gratis kostenlos kostenlose kostenlosen kostenfrei versandkostenfrei",
            "once": "einmal einmalig",
            "double": "doppelt doppelte doppelten beide beiden paar zu_zweit",
            "triple": "zu_dritt",
            "hourly": "stündlich",
            "daily": "täglich",
            "weekly": "wöchentlich",
            "monthly": "monatlich monatliche",
            "quarterly": "quartal vierteljährlich",
            "yearly": "jährlich jährliche",
        },
        about="etwa rund ca. circa zirka ungefähr knapp fast gut",
        over="über mehr_als mindestens",
        under="unter weniger_als",
        before_a_unit="weitere[n]?|volle[n]?|ganze[n]?|zusätzliche[n]?",
        after_a_unit="(?!)",
        and_a_half="(?:und)?einhalb",
        ordinal_ending="(?!)",
        relative_days={-1: "gestern", 0: "heute", 1: "morgen", 2: "übermorgen"},
        periods={
            6: "morgens vormittags früh am_morgen am_vormittag",
            13: "mittags",
            17.9: "nachmittags am_nachmittag pm",
            21: "abends am_abend",
            24: "nachts",
        },
        before_the_hour={-30: "halb", 15: "viertel_nach", -15: "viertel_vor dreiviertel"},
        after_the_hour={},
        named_times={0: "mitternacht", 720: "mittag mittags"},
        compounds=True,
    ),
    "fr": Phrases(
        units={
            "duration-minute": "mn",
            "duration-day": "journée journées",
            "duration-year": "année années",
            "digital-gigabyte": "giga gigas",
            "concentr-percent": "pourcent points_de_pourcentage",
            "cents": "centime centimes",
            "franc": "francs",
            "JPY": "yens",
            "CNY": "yuans",
            "KRW": "wons",
            "GBP mass-pound": "livres",
        },
        scales={
            12: "douzaine douzaines",
            100: "cent cents",
            1e3: "mille",
            1e6: "million millions",
            1e9: "milliard milliards md mds mrd",
            1e12: "billion billions",
        },
        articles="un une",
        homonyms="neuf zéro",
        fractions={
            0.5: "demi demie un_demi une_demi la_moitié moitié",
            0.25: "un_quart",
            0.75: "trois_quarts",
            1 / 3: "un_tiers",
            2 / 3: "deux_tiers",
        },
        implied={
            "free": "gratuit gratuite gratuits gratuites gratuitement offert offerte sans_frais",
            "double": "double paire couple",
            "triple": "triple",
            "daily": "quotidien quotidienne",
            "weekly": "hebdomadaire",
            "fortnight": "quinzaine",
            "monthly": "mensuel mensuelle",
            "quarterly": "trimestre trimestriel trimestrielle",
            "yearly": "annuel annuelle",
        },
        about="environ près_de presque à_peu_près autour_de quelque approximativement",
        over="plus_de au_moins",
        under="moins_de",
        before_a_unit="premiers|premières|derniers|dernières|prochains|prochaines",
        after_a_unit="ouvr(?:és?|ées?|ables?)|calendaires?",
        and_a_half=" et (?:demie?|quart)",
        ordinal_ending=r"(?:er|ère|re|ème|eme|e|ᵉʳ|ᵉ|nde?)s?\b",
        relative_days={-1: "hier", 0: "aujourd'hui", 1: "demain", 2: "après-demain"},
        periods={
            6: "du_matin le_matin",
            17.9: "de_l'après-midi l'après-midi pm",
            21: "du_soir le_soir",
        },
        before_the_hour={},
        after_the_hour={0: "pile", 15: "et_quart", 30: "et_demi et_demie", -15: "moins_le_quart"},
        named_times={0: "minuit", 720: "midi"},
    ),
}

#: What stands before a day of the month: "el 15", "le 15", "am 15.".
LEADS_TO_A_DAY = re.compile(r"\b(?:el|del|al|días?|le|du|au|am|vom|zum|dem|den|der) $")
#: What joins the ends of a range of dates or times.
THROUGH = (
    r" ?- ?| (?:a|al|à|au|y|et|und|o|ou|oder|bis|hasta|jusqu'à|jusqu'au)(?: el| las?| le| zum)? "
)


def spelled(row: str) -> list[str]:
    return [spelling.replace("_", " ") for spelling in row.split()]
