# A record's status in English, and terse reports of it, in the order ko, ja, zh, es, de, fr.
# Within a subject, each report is false of every other status.
- record: [order, state]
  asked: ["제 택배 어떻게 됐어요?", "荷物はどうなっていますか？", "我的包裹怎么样了？", "¿Qué pasó con mi paquete?", "Was ist mit meinem Paket?", "Où en est mon colis ?"]
  statuses:
    shipped|dispatched|in_transit: [이미 발송됐어요.|배송 중입니다., 発送済みです。|配送中です。, 已经发货了。|正在运输中。, Ya se envió.|Está en camino.|Ha sido enviado., Ist verschickt.|Es ist unterwegs.|Wurde versendet., Il a été expédié.|Il est en route.]
    cancelled|canceled: [취소됐습니다., キャンセルされました。, 已被取消。, Fue cancelado.|Se anuló., Wurde storniert., Il a été annulé.]
    preparing|awaiting_shipment: [아직 준비 중이에요.|아직 발송 전입니다., まだ準備中です。|未発送です。, 还在备货。|尚未发货。, Aún se está preparando.|Todavía no ha salido., Wird noch vorbereitet.|Noch nicht verschickt., Il est en préparation.|Pas encore expédié.]
    lost: [분실됐습니다., 紛失しました。, 包裹丢失了。, Se ha extraviado., Es ging verloren., Il a été perdu.]
- record: [payment, status]
  asked: ["결제 됐나요?", "支払いはどうなりましたか？", "付款怎么样了？", "¿Cómo va mi pago?", "Was ist mit meiner Zahlung?", "Et mon paiement ?"]
  statuses:
    paid|succeeded|completed: [결제됐어요., 支払い済みです。, 已付款。, Ya está pagado.|Se completó., Ist bezahlt., C'est payé.]
    declined|failed: [결제에 실패했어요., 決済に失敗しました。, 支付失败了。, No se pudo cobrar., Ist fehlgeschlagen., Il a échoué.]
    pending|processing: [아직 처리 중입니다., まだ処理中です。, 还在处理中。, Sigue pendiente., Noch in Bearbeitung., Il est encore en attente.]
- record: [application, decision]
  asked: ["신청 결과 나왔나요?", "申請の結果は？", "申请结果出来了吗？", "¿Y mi solicitud?", "Was wurde aus meinem Antrag?", "Où en est ma demande ?"]
  statuses:
    approved|accepted: [승인됐습니다., 承認されました。, 已经通过了。, Fue aprobada., Er wurde genehmigt., Elle a été acceptée.]
    rejected|denied: [거절됐습니다., 却下されました。, 被拒绝了。, Fue rechazada., Er wurde abgelehnt., Elle a été refusée.]
    under_review|pending: [아직 심사 중이에요., 審査中です。, 仍在审核中。, Sigue en revisión., Er wird noch geprüft., Elle est à l'étude.]
- record: [flight, status]
  asked: ["제 비행기 어떻게 됐나요?", "私の便はどうなっていますか？", "我的航班怎么样？", "¿Cómo va mi vuelo?", "Was ist mit meinem Flug?", "Qu'en est-il de mon vol ?"]
  statuses:
    on_time: [정시 운항입니다., 定刻どおりです。, 航班准点。, Va puntual., Er ist pünktlich., Il est à l'heure.]
    delayed: [지연됐어요., 遅れています。, 航班延误了。, Lleva retraso., Er hat Verspätung., Il est retardé.]
    cancelled: [결항됐습니다., 欠航になりました。, 航班取消了。, Se canceló., Er fällt aus., Il est annulé.]
- record: [item, availability]
  asked: ["이거 재고 있어요?", "在庫はありますか？", "这个还有货吗？", "¿Lo tienen?", "Ist das lieferbar?", "Vous l'avez en stock ?"]
  statuses:
    in_stock|available: [재고 있어요., 在庫がございます。, 有现货。, Está disponible., Ist auf Lager., Il est disponible.]
    sold_out|out_of_stock: [품절입니다., 売り切れです。, 已经售罄。, Está agotado., Leider ausverkauft., Il est épuisé.]
- record: [account, state]
  asked: ["제 계정 상태가 어때요?", "アカウントの状態は？", "我的账户是什么状态？", "¿Cómo está mi cuenta?", "Was ist mit meinem Konto?", "Où en est mon compte ?"]
  statuses:
    active: [정상 이용 중입니다., 有効です。, 账户正常。, Está activa., Es ist aktiv., Il est actif.]
    locked|suspended: [잠겨 있어요., 利用停止中です。, 账户被锁定了。, Está bloqueada., Es ist gesperrt., Il est bloqué.]
    deleted: [삭제됐습니다., 削除されています。, 账户已注销。, Fue eliminada., Es wurde gelöscht., Il a été supprimé.]
