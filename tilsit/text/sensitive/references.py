"""Telling the numbers of orders, parcels and prices from personal ones, by the words by them."""

import re

from tilsit.text.sensitive.scanning import IS, lead_up

#: Things whose number may follow their name alone.
_THINGS = r"""
    (?<![a-z_])(?:order|invoice|tracking|ticket|booking|reservation|confirmation|reference|ref
      |serial|case|claim|item|part|product|model|sku|isbn|ean|upc|imei|transaction|receipt|shipment
      |parcel|package|policy|patent|flight|version|timestamp
      |bestell(?:ung)?|rechnungs?|auftrags?|sendungs?|paket|artikel|referenz
      |pedido|orden|factura|seguimiento|rastreo|env[ií]o|paquete|gu[ií]a|folio|referencia
      |localizador|commande|facture|suivi|colis|r[eé]f(?:[eé]rence)?)
    |주문|송장|바코드|注文|伝票|送り状|(?:jan|バー)コード|条形?码|條碼
    |订单|訂單|运单|運單|快递|快遞|包裹|[单單编編][号號]"""
#: These need a word for "number", since their name alone may head a phone number.
_SERVICES = r"""
    (?<![a-z])(?:buchungs|reservierungs|vorgangs|kunden|serien|vertrags|sendungsverfolgungs
      |reserva|r[eé]servation|dossier)
    |예약|접수|배송|택배|등기|상품|제품|모델|일련|승인|거래|결제|추적
    |予約|受付|追跡|問い?合わ?せ|配送|荷物|商品|製品|請求書?|取引|シリアル|流水|交易|发票|發票|序列"""
_NUMBER = (
    r"(?:number|nummer|n[uú]m[eé]ro|num|no|nr|n\.?[°º]|id|code|번호|番号|コード|[号號][码碼]?)"
)
_REFERENCE = re.compile(
    rf"""(?:(?:{_THINGS})[ _-]?{_NUMBER}? | (?:{_SERVICES})[ _-]?{_NUMBER}
          | {_NUMBER}[ ]de[ ](?:[a-z]{{2,5}}[ ])?
            (?:reserva|r[eé]servation|s[eé]rie|cliente?|dossier|contrato?))
        s?\.?{IS}\Z""",
    re.VERBOSE,
)
_WHERE_TO_ORDER = re.compile(
    r"""(?:(?:주문|注文|pedidos|commandes)[ ]?[은は:]
          |(?:order|ticket|booking|reservation|claim|part|shipment|invoice)s\**[ ]?:?\**)[ ]?\Z""",
    re.VERBOSE,
)
_TRADE = re.compile(
    r"""(?<![a-z])(?:order|invoice|track|parcel|package|ship|deliver|bestell|rechnung|sendung|paket
          |pedido|factura|env[ií]o|paquete|seguimiento|rastre|producto|art[ií]culo|c[oó]digo
          |commande|facture|colis|suivi)
      |주문|송장|배송|택배|등기|상품|제품|바코드|注文|伝票|送り状|追跡|[配発]送|配達|荷物|宅[配急]|運輸|急便
      |郵便|パック|商品|製品|订单|訂單|运单|運單|快递|快遞|包裹|物流|发货|出貨""",
    re.VERBOSE,
)
_END_OF_SENTENCE = re.compile(r"[\0\n。!?]|\.\s")
_UNIT = re.compile(
    r"""[ ]?(?:[€$£円块塊엔]|元(?!旦)|원(?![하래격])|명(?!의)|(?:de[ ])?
          (?:euros?|eur|pesos|mxn|usd|chf|franken|francs|d[oó]lares|krw|jpy|cny|km|bytes|habitantes
            |personas|usuarios|visitas|unidades|habitants|personnes|einwohner|menschen)(?![a-z]))""",
    re.VERBOSE | re.IGNORECASE,
)


def is_reference(text: str, start: int) -> bool:
    """Whether the number at `start` is announced as that of an order, a ticket or the like."""
    return _REFERENCE.search(lead_up(text, start, 40)) is not None


def is_where_to_order(text: str, start: int) -> bool:
    """Whether the words before may as well mean "to order, call", as "Orders:" and ご注文は do."""
    return _WHERE_TO_ORDER.search(lead_up(text, start, 24)) is not None


def is_about_an_order(text: str, start: int, end: int) -> bool:
    """Whether the number's sentence speaks of an order, a product or a parcel, close by."""
    before = _END_OF_SENTENCE.split(text[max(start - 48, 0) : start])[-1]
    after = _END_OF_SENTENCE.split(text[end : end + 16])[0]
    return _TRADE.search(f"{before} {after}".lower()) is not None


def is_amount(text: str, end: int) -> bool:
    """Whether a currency or another unit follows the number."""
    return _UNIT.match(text, end) is not None
