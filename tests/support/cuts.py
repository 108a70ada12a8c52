"""Texts in six languages, each as the sentences that it is to be cut into."""

CUTS = [
    ["Das gilt z. B. für Schuhe bzw. Taschen.", " Am 3. März kommt es, in ca. 5 Tagen.", " Gut."],
    ["Es kostet 2 Mio. Euro inkl. MwSt.", " Siehe Abs. 3 im 2. Stock.", " Ich bin 42.", " Na ja"],
    ["Frist: 3. April 2026.", " Das freut mich.", " Bitte mind. 3 Tage warten, d. h. Montag."],
    ["La Sra. García vive en EE. UU. desde mayo, p. ej. en Ohio.", " Creo que no.", " ¿Y tú?"],
    ["M. Dupont ferme à 18 h.", " Venez-vous ?", " Il dit « Non. Ça va ? » puis part.", " Oui !"],
    ["Il a dit : « C'est fini. »", " Cliquez sur «\u00a0Oublié\u202f?\u00a0» en haut.", " Voilà"],
    ["2026. 3. 4. 배송됩니다.", " iPhone은 3. 5.(목) 도착해요!", " 30일 이내", "\nemail로 문의"],
    ["“비밀번호를 잊으셨나요?” 버튼을 누르세요.", "네.[1]", "\n가. 신청서를 냅니다.", " 끝"],
    [
        "送料は無料です！",
        "「できます。明日です。」と言った。",
        "（税込。）",
        "本当？！",
        "はい",
    ],
    ["送料（離島を除く。）は無料です。【1】", "Yahoo!ショッピングのa.pdfです。", "次"],
    ["他说：“可以退货。要发票。”", "点击“忘记密码？”链接。", "好!", "真的?", "是的.", "再见"],
    ["**可以。**", "请等待。[1][2]", "谢谢。", "**注意**：不退款。", "\n①登录", "\nvip免费"],
    ["**可以退。", "请等待。**", "谢谢"],
]
