"""The units, currencies and counters of Chinese, Japanese and Korean."""

import unicodedata
from functools import cache

from babel import Locale

from tilsit.text.scripts import has_cjk
from tilsit.text.values.meanings import Quantity, Unit
from tilsit.text.values.units import PERCENT, UNITS
from tilsit.text.values.vocabulary import by_spelling, unit_spellings, vocabulary

#: Spellings in common use that CLDR lacks.
_INFORMAL = {
    "duration-second": "秒間 秒鐘",
    "duration-minute": "分間",
    "duration-hour": "个小时 個小時 个钟头 個鐘頭",
    "duration-day": """日間 営業日 영업일 工作日 工作天 个工作日 個工作日 个工作天 個工作天 自然日
        个自然日 個自然日 个交易日 個交易日 个营业日 個營業日 个日历日""",
    "duration-week": "주일 星期 个星期 個星期 个礼拜 個禮拜",
    "duration-month": "달 ヶ月 ヵ月 カ月 ケ月 箇月 か月間 ヶ月間 ヵ月間 カ月間",
    "duration-year": "年間 周年 週年 주년 세 살 歳 才 岁 歲 周岁 週歲",
    "length-centimeter": "센티 센치 センチ",
    "length-kilometer": "千米",
    "mass-kilogram length-kilometer": "킬로 キロ",
    "length-millimeter volume-milliliter mass-milligram": "ミリ",
    "mass-gram": "公克",
    "mass-tonne": "톤 吨 噸",
    "area-square-meter": "平米",
    "digital-gigabyte": "기가 ギガ",
    "concentr-percent": "퍼센트 프로 个百分点 個百分點",
    "KRW": "원 ウォン 韩币 韓幣 韓圜",
    "JPY": "円 엔 日币 日幣",
    "CNY": "위안 人民币 人民幣 元人民币 元人民幣 人民元",
    "CNY TWD HKD MOP": "元 块 塊 块钱 塊錢",
    "TWD": "台币 台幣",
    "HKD": "港币 港幣",
    "USD": "美金",
    "$": "달러 ドル",
    "cents": "센트 セント 美分",
    "GBP mass-pound": "파운드 ポンド",
}
#: CLDR's, but more often a shoe size, a counter or a number.
_NOT_UNITS = ("码", "碼", "杯", "컵", "カップ", "匙", "十年", "个十年")
#: Words that begin like a unit.
LIKE_UNITS = """
분기 초과 초대 초기 주문 주차 주택 원칙 원룸 일반 세트 세대 세션 프로그 프로젝 프로필 프로모
日本 分析 分類 分类 分野 分割 分店 分期 天气 天氣 周边 週邊 周辺 元素 克拉 升级 升級 年级 年級
年生 秒杀 成员 成員 成功 成本 成人 成分 成为 成為 折叠 折疊 折り 角色 毛巾
""".split()  # noqa: SIM905
#: What a number in words needs after it to be surely one.
HAN_COUNTERS = (
    "个個つ人名位次回件张張枚本台臺只隻条條种種款份家间层層楼樓階瓶杯盒箱包片粒錠颗顆套双雙把"
    "辆輛部册冊篇页頁项項点點倍晚泊度席座门門节節课課期步笔筆场場趟餐顿頓匹軒社曲通袋支根类類"
)
KOREAN_COUNTERS = """
개 명 분 번 회 권 장 대 마리 잔 병 벌 곳 군데 가지 켤레 건 배 사람 차례 알 정 끼 줄 칸 통
상자 봉지 자리 곡 편 종류 과목 단계 팩 캔 세트 층 채 그릇 컵 봉 포 방울 좌석 번째 시간 달 주 해 살
""".split()  # noqa: SIM905


def _lengths(name: str, words: dict[str, float]) -> dict[str, list[Quantity]]:
    unit = UNITS[f"duration-{name}"]
    return {word: [Quantity(n, (unit,))] for row, n in words.items() for word in row.split()}


#: Words that hold both a number and its unit.
LENGTHS = (
    _lengths("day", {"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "열흘": 10, "보름": 15})
    | _lengths("week", {"일주일": 1, "이주일": 2, "삼주일": 3})
    | _lengths("minute", {"半小时 半小時 半个小时 半個小時": 30, "一刻钟 一刻鐘": 15})
    | _lengths("month", {"半年 반년": 6, "일년": 12})
)
#: Words that imply a figure without stating one.
IMPLIED = (
    {
        word: quantities
        for row, quantities in {
            "무료 無料 免费 免費 包邮 免运费 免運": [Quantity(0)],
            "하나 ひとつ ひとり": [Quantity(1, step=0)],
            "둘 ふたつ ふたり 双倍 雙倍 両方 双人 雙人": [Quantity(2)],
            "절반 반값 半分 半額 半额 一半 半价 半價": [
                Quantity(0.5, step=0.01),
                Quantity(50, (PERCENT,)),
            ],
            "전액 全額 全额 百分百": [Quantity(100, (PERCENT,), step=0)],
        }.items()
        for word in row.split()
    }
    | _lengths("day", {"매일 毎日 每天 每日": 1, "半日 半天 반나절": 0.5, "半个月 半個月": 15})
    | _lengths("week", {"매주 毎週 每周 每週": 1, "격주 隔週": 2})
    | _lengths("month", {"매월 매달 毎月 每月 月額": 1})
    | _lengths("year", {"매년 연간 毎年 每年 年額 年間": 1})
)


@cache
def units() -> dict[str, tuple[Unit, ...]]:
    """What can follow a number, in those scripts."""
    locales = [Locale.parse(name) for name in ("ko", "ja", "zh", "zh_Hant")]
    found: dict[str, tuple[Unit, ...]] = {}
    english = vocabulary("en")
    for locale in locales:
        for code in sorted(english.currencies):
            name = locale.currencies.get(code, "")
            if has_cjk(name) and len(name) <= 5:
                found[name] = (Unit(code),)
    for spelling, unit in unit_spellings(locales, rates=False):
        if has_cjk(spelling) and spelling not in _NOT_UNITS and not spelling[0].isascii():
            found[spelling] = (unit,)
    for square in "℃℉㎏㎎㎞㎝㎜㎖㎡ℓ":
        spelling = unicodedata.normalize("NFKC", square).lower().replace("2", "²")
        found[square] = english.units[spelling]
    dimes = tuple(Unit(unit.dimension, 0.1) for unit in by_spelling(_INFORMAL)["元"])
    catty = Unit("mass", 500, "catty")
    return found | by_spelling(_INFORMAL) | {"角": dimes, "毛": dimes, "斤": (catty,)}
