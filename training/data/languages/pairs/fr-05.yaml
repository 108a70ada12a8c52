- query: "Combien pour un forfait de ski 2 jours, un adulte et un enfant de 8 ans ?"
  contexts:
    - |
      | Durée | Adulte | Enfant (5-12 ans) |
      | --- | --- | --- |
      | 1 jour | 44 € | 31 € |
      | 2 jours | 82 € | 58 € |
      | 6 jours | 230 € | 165 € |

      Assurance facultative : 3 € par jour et par personne.
  answer: |
    Comptez [[140||164||contradicted number]] € pour vous deux. L'assurance, [[si vous la souhaitez||qui est obligatoire||contradicted condition]], ajoute 12 € au total.
- query: "Je peux rendre un matelas après 2 mois ?"
  contexts:
    - "L'essai dure 100 nuits. Le retour n'est accepté qu'après 30 nuits d'utilisation et si le matelas n'est pas taché. Les dimensions sur mesure sont exclues. L'enlèvement est gratuit, sauf en Corse (60 €)."
  answer: |
    Oui, s'il est sans tache et [[qu'il n'a pas été fait sur mesure||même s'il a été fait sur mesure||contradicted condition]]. Nous venons le chercher gratuitement, [[hormis en Corse||Corse comprise||contradicted condition]].
- query: "Mon train a eu 1 h 20 de retard, billet à 60 €"
  contexts:
    - "Compensation : 25 % du billet de 30 à 59 minutes de retard, 50 % de 60 à 119 minutes, 100 % au-delà. Elle est versée en bon d'achat ou, à partir d'une heure de retard, par virement sur demande."
  answer: |
    <<Navré pour ce contretemps.>> Vous avez droit à [[30||15||contradicted number]] €. Vous pouvez les recevoir [[en bon d'achat ou par virement||uniquement en bon d'achat||contradicted condition]].
- query: "Quel tarif de cantine avec un quotient de 850 ?"
  contexts:
    - |
      Prix du repas selon le quotient familial :
      - moins de 600 : 1,00 €
      - de 600 à 999 : 2,80 €
      - 1 000 et plus : 4,60 €

      Tout repas non réservé est majoré de 2 €.
  answer: |
    Vous paierez [[2,80||4,60||contradicted condition]] € le repas. Sans réservation, il passe à [[4,80||5,60||contradicted number]] €.
- query: "Les retraits à l'étranger sont gratuits avec la carte Essentielle ?"
  contexts:
    - "Carte Essentielle : retraits gratuits en zone euro ; hors zone euro, trois retraits gratuits par mois, puis 2 % du montant. Carte Horizon : retraits gratuits partout."
  answer: |
    En zone euro, toujours. Ailleurs, les trois premiers [[du mois||de l'année||contradicted date]] sont offerts et les suivants coûtent [[2 % de la somme||2 € chacun||contradicted number]].
- query: "J'ai 23 ans et le permis depuis 2 ans, je peux louer un utilitaire ?"
  contexts:
    - "Il faut avoir 21 ans et un an de permis pour louer une citadine, 23 ans et trois ans de permis pour un utilitaire. Un supplément de 20 € par jour s'applique aux moins de 25 ans."
  answer: |
    [[Non, il vous manque un an de permis.||Oui, vous remplissez les deux conditions.||contradicted condition]] Une citadine est possible, [[avec 20 € de supplément par jour||sans aucun supplément||contradicted condition]].
- query: "combien pour changer l'écran et la batterie du Zeno 12"
  contexts:
    - "Zeno 12 : écran 129 €, batterie 59 €, connecteur 49 €. Pour deux réparations simultanées, 20 € sont déduits du total. Réparations garanties six mois, hors casse."
  answer: |
    Remise déduite, [[168||188||contradicted number]] €. C'est garanti six mois, [[sauf si||même si||contradicted condition]] vous le cassez de nouveau.
- query: "Je peux déposer des pneus à la déchetterie ?"
  contexts:
    - "Les particuliers peuvent déposer jusqu'à quatre pneus de voiture par an, sans jante. Les pneus agricoles sont refusés. L'accès se fait avec le badge, du mardi au samedi."
  answer: |
    Oui, quatre pneus de voiture [[par an||par passage||contradicted number]], [[démontés de leur jante||avec ou sans jante||contradicted condition]]. Venez avec votre badge entre le mardi et le samedi.
- query: "On m'a volé mon vélo dans la rue à 23 h, suis-je assuré ?"
  contexts:
    - "Le vol sur la voie publique est couvert entre 7 h et 22 h si le vélo est attaché à un point fixe. L'option Nuit étend cette couverture à 24 h/24. Une plainte doit être déposée sous 48 heures."
  answer: |
    <<Quelle tuile.>> À cette heure-là, [[seulement si vous avez||même sans||contradicted condition]] l'option Nuit, et à condition que le vélo ait été attaché à un point fixe. Portez plainte dans les [[deux||cinq||contradicted date]] jours.
- query: "Quelle formule de coworking pour avoir une adresse postale ?"
  contexts:
    - |
      | Formule | Prix HT par mois | Accès | Domiciliation |
      | --- | --- | --- | --- |
      | Nomade | 120 € | 8 jours | non |
      | Résident | 290 € | illimité | en option (25 €) |
      | Bureau | 540 € | illimité | incluse |
  answer: |
    La moins chère est Résident avec l'option, soit [[315||290||contradicted number]] € [[hors taxes||TTC||contradicted other]] par mois. Avec Bureau, la domiciliation est comprise.
- query: "Un abonné peut échanger sa place de théâtre ?"
  contexts:
    - "Les abonnés peuvent changer de date sans frais jusqu'à 48 heures avant, pour le même spectacle uniquement. Les autres spectateurs paient 3 € par billet. Aucun échange n'est possible pour le 31 décembre."
  answer: |
    Oui, gratuitement, au plus tard deux jours avant, [[pour une autre date de la même pièce||pour n'importe quel spectacle de la saison||contradicted condition]]. La soirée du [[réveillon du Nouvel An||24 décembre||contradicted date]] fait exception.
- query: "Vous reprenez mon ancien ordi ? Il a 7 ans et il marche"
  contexts:
    - "Les ordinateurs fonctionnels de moins de cinq ans sont repris contre un bon de 50 à 400 €. Les autres sont recyclés gratuitement, sans contrepartie. Nous n'effaçons pas vos données."
  answer: |
    Vu son âge, nous pouvons le recycler sans frais, [[mais sans bon d'achat||avec un bon de 50 €||contradicted condition]]. [[L'effacement des données vous revient.||Nous nous chargeons d'effacer vos données.||contradicted negation]]
- query: "Le ferry accepte les camping-cars ?"
  contexts:
    - "Motorhomes up to 8 metres are accepted. Gas bottles must be turned off. Passengers may not stay in their vehicle during the crossing. Check-in closes 45 minutes before departure."
  answer: |
    Oui, jusqu'à huit mètres, gaz coupé. Vous [[ne pourrez pas||pourrez||contradicted negation]] rester à bord du véhicule pendant la traversée. L'enregistrement ferme [[trois quarts d'heure||un quart d'heure||contradicted number]] avant le départ.
- query: "Qui a découvert la comète ?"
  contexts:
    - "Comet Halvorsen was first spotted in 1987 by Ingrid Halvorsen, an amateur. Its 74-year orbit was calculated by Peter Osei."
  answer: |
    [[Ingrid Halvorsen, une astronome amatrice||Peter Osei, un astronome amateur||contradicted name]], en 1987. La comète boucle son orbite en [[74||47||contradicted number]] ans.
- query: "comment lancer la migration sans rien modifier"
  contexts:
    - "Use `shiftdb migrate --dry-run` to print the SQL without executing it. A dry run takes no locks, but it still needs a database connection."
  answer: |
    Avec `shiftdb migrate --dry-run`, qui affiche le SQL sans l'exécuter. [[Aucun verrou n'est posé.||Les tables sont verrouillées pendant ce temps.||contradicted negation]] Une connexion à la base [[reste nécessaire||est inutile||contradicted negation]].
- query: "Quel est le montant de la levée de fonds ?"
  contexts:
    - "Battery maker Voltara raised $1.2 billion on Monday. The money will fund a plant in Poland, due to open in 2028."
  answer: |
    Voltara a levé 1,2 [[milliard||million||contradicted number]] de dollars pour financer une usine en [[Pologne||Hongrie||contradicted name]].[[|| Elle emploiera 2 000 personnes.||unsupported number]]
- query: "La bourse couvre le logement ?"
  contexts:
    - "The scholarship covers full tuition and one return flight a year. Housing is not included. It is renewed if the student keeps a GPA of at least 3.2."
  answer: |
    [[Non||Oui||contradicted negation]]. Elle paie les frais de scolarité et [[un aller-retour||deux allers-retours||contradicted number]] en avion par an.
- query: "Cette crème convient aux femmes enceintes ?"
  contexts:
    - "Dewdrop cream is fragrance-free and suitable for sensitive skin. Use within six months of opening."
  answer: |
    [[La fiche ne dit rien de la grossesse.||Oui, elle a été testée chez la femme enceinte.||unsupported other]] Elle indique que la crème est [[sans parfum||légèrement parfumée||contradicted negation]] et adaptée aux peaux sensibles. <<N'hésitez pas à demander conseil à votre pharmacien.>>
- query: "Je peux transférer mon nom de domaine acheté il y a 3 semaines ?"
  contexts:
    - "Domains cannot be transferred within 60 days of registration. After that, unlock the domain and request the auth code. We charge no fee for outgoing transfers."
  answer: |
    Pas encore : il est bloqué pendant les [[60||30||contradicted number]] premiers jours. Ensuite, déverrouillez-le et demandez le code d'autorisation ; [[nous ne facturons rien||nous facturons 12 €||contradicted negation]].
- query: "Le marathon a une barrière horaire ?"
  contexts:
    - "Runners must finish within six hours and pass the halfway point by 12:15. Bibs are collected the day before; there is no race-day pickup."
  answer: |
    Oui, six heures au total, avec un passage à mi-parcours avant [[midi et quart||treize heures||contradicted date]]. Le dossard se retire [[la veille||le matin même||contradicted date]].
- query: "À quelle heure faut-il rendre les clés ?"
  contexts:
    - "La salida es antes de las 11:00. Deje las llaves en el buzón del portal. La pérdida de llaves conlleva un cargo de 40 €."
  answer: |
    Avant 11 h, en les laissant [[dans la boîte aux lettres||chez la voisine||contradicted other]]. Les perdre vous coûterait [[quarante||quatorze||contradicted number]] euros.
- query: "Quel est le préavis pour résilier ?"
  contexts:
    - "Der Vertrag kann mit einer Frist von drei Monaten zum Quartalsende gekündigt werden. Eine E-Mail genügt."
  answer: |
    Trois mois, pour la fin d'un [[trimestre||semestre||contradicted date]]. [[Un simple e-mail suffit.||Il faut une lettre recommandée.||contradicted other]]
- query: "Le pass est valable dans les express ?"
  contexts:
    - "フリーパス（大人1,800円）は普通列車とバスで2日間使えます。特急に乗る場合は別途特急券が必要です。"
  answer: |
    Pour les express, [[il faut acheter un billet en supplément||rien de plus n'est à payer||contradicted condition]]. Le pass couvre les trains omnibus et les bus pendant [[deux||trois||contradicted number]] jours.
- query: "Quelle est la commande minimale chez ce fournisseur ?"
  contexts:
    - "起订量为500件，交货期25天。下单时支付三成定金，余款发货前付清。"
  answer: |
    Cinq cents pièces, avec un délai de 25 jours. Vous versez [[30||3||contradicted number]] % à la commande et le solde [[avant l'expédition||à la réception||contradicted date]].
- query: "Can I swim without a cap?"
  contexts:
    - "Le bonnet de bain est obligatoire dans tous les bassins. Les shorts de bain sont interdits. Des bonnets sont vendus 3 € à l'accueil."
  answer: |
    No, caps are required in [[every pool||the main pool only||contradicted condition]]. You can [[buy one for €3||borrow one for free||contradicted other]] at reception.
- query: "How much notice do I have to give my landlord?"
  contexts:
    - "Le préavis du locataire est de trois mois, ramené à un mois pour un logement meublé ou en cas de perte d'emploi. Un courriel n'est pas valable."
  answer: |
    Three months, or one if the flat is [[furnished||unfurnished||contradicted condition]] or you've lost your job. An email [[doesn't count||is enough||contradicted negation]].
- query: "When is the bakery closed?"
  contexts:
    - "La boulangerie est fermée le mercredi et le dimanche après-midi. Congés annuels : première quinzaine d'août."
  answer: |
    On [[Wednesdays||Tuesdays||contradicted date]] and Sunday afternoons. It also shuts for the [[first||second||contradicted date]] half of August.
- query: "Why was the festival cancelled?"
  contexts:
    - "Le festival des Rives n'aura pas lieu cette année, faute de bénévoles. La subvention municipale avait pourtant été reconduite. Les billets seront remboursés d'ici fin mai."
  answer: |
    It was called off because [[there weren't enough volunteers||the town withdrew its grant||contradicted other]]. Tickets will be refunded by the end of [[May||March||contradicted date]].
- query: "How much is the deposit for the hall?"
  contexts:
    - "La location de la salle coûte 450 € le week-end. Un chèque de caution de 1 500 € est demandé ; il n'est pas encaissé. La capacité est de quatre-vingt-dix personnes."
  answer: |
    It's a [[€1,500||€450||contradicted number]] cheque, which isn't cashed. The hall holds [[90||80||contradicted number]] people.
- query: "My boiler shows F22, what now?"
  contexts:
    - "Le code F22 signale une pression d'eau trop basse. Ouvrez le robinet bleu jusqu'à atteindre 1,5 bar, puis refermez-le. Si le défaut revient, contactez un technicien."
  answer: |
    F22 means the water pressure is too [[low||high||contradicted other]]. Open the [[blue||red||contradicted other]] tap until you reach 1.5 bar, then close it. Call a technician if the fault comes back.
- query: "Are the caves OK for a stroller?"
  contexts:
    - "La visite des grottes dure 1 h 15 et comporte 320 marches. Les poussettes sont interdites ; des porte-bébés sont prêtés gratuitement. Il y fait 12 °C toute l'année."
  answer: |
    Strollers aren't allowed, but you can [[borrow a baby carrier at no charge||rent a baby carrier for €5||contradicted number]]. The tour takes [[75||115||contradicted number]] minutes. <<Enjoy your visit!>>
- query: "Does the company pay for my commute?"
  contexts:
    - "L'entreprise rembourse 75 % de l'abonnement de transport en commun. Les cyclistes peuvent opter pour un forfait de 400 € par an, non cumulable avec ce remboursement."
  answer: |
    It pays [[three quarters||half||contradicted number]] of your transit pass. Cyclists can take €400 a year [[instead||on top of that||contradicted condition]].
