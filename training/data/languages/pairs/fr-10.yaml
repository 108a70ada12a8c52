- query: "La piscine est ouverte le lundi ?"
  contexts:
    - "La piscine est fermée le lundi. Les autres jours, elle ouvre à 10 h."
  answer: |
    [[Non||Oui||contradicted negation]]. Le reste de la semaine, elle [[ouvre||ferme||contradicted other]] à [[10 h||8 h||contradicted date]].
- query: "Le parking est payant ?"
  contexts:
    - "Parking costs €9 per night. The garage is underground."
  answer: |
    [[Oui, 9 € la nuit||Non, il est gratuit||contradicted negation]]. Il est [[en sous-sol||en plein air||contradicted other]].[[|| Une place vous sera réservée.||unsupported other]]
- query: "C'est quand, le marché ?"
  contexts:
    - "Le marché se tient le mercredi matin, place des Tilleuls."
  answer: |
    Le [[mercredi||samedi||contradicted date]] [[matin||soir||contradicted date]], place des [[Tilleuls||Halles||contradicted name]].
- query: "Je peux mettre ce pull en machine ?"
  contexts:
    - "Hand wash only, in cold water. Dry flat."
  answer: |
    [[Non, à la main||Oui, en machine||contradicted negation]] et à l'eau [[froide||chaude||contradicted other]]. Faites-le sécher [[à plat||sur un cintre||contradicted other]].
- query: "Vos plats sont végétariens ?"
  contexts:
    - "Certains de nos plats sont végétariens ; ils sont signalés par une feuille verte sur la carte."
  answer: |
    [[Une partie seulement||Oui, tous||contradicted condition]]. Cherchez [[la feuille||l'étoile||contradicted other]] verte sur le menu.[[|| Le chef adaptera volontiers n'importe quelle recette.||unsupported other]]
- query: "À qui j'envoie mes notes de frais ?"
  contexts:
    - "Send expense reports to Nadia Ferrand in Accounting by the 5th of each month."
  answer: |
    À [[Nadia Ferrand||Claire Ferrand||contradicted name]], [[à la comptabilité||aux ressources humaines||contradicted name]], le [[5||15||contradicted date]] du mois au plus tard.
- query: "Le wifi est compris ?"
  contexts:
    - "Le wifi est facturé 3 € par jour. Il ne fonctionne que près de l'accueil du camping."
  answer: |
    [[Non, c'est 3 € la journée||Oui, il est gratuit||contradicted negation]]. On le capte [[uniquement vers l'accueil||dans tout le camping||contradicted condition]].[[|| Le premier jour est offert.||unsupported other]]
- query: "Quelle autonomie pour l'enceinte ?"
  contexts:
    - "The speaker plays for 12 hours and recharges in 3. It is not waterproof."
  answer: |
    [[Douze||Vingt||contradicted number]] heures, pour [[trois heures||une heure||contradicted number]] de charge. Elle [[n'est pas||est aussi||contradicted negation]] étanche.
- query: "Il y a un ascenseur ?"
  contexts:
    - "Studio au quatrième étage sans ascenseur, très calme, donnant sur cour."
  answer: |
    [[Non||Oui||contradicted negation]]. Le studio est au [[quatrième||deuxième||contradicted number]], côté [[cour||rue||contradicted other]].
- query: "Les billets sont remboursables ?"
  contexts:
    - "Tickets are non-refundable but can be exchanged once for a €4 fee."
  answer: |
    [[Non||Oui||contradicted negation]]. Vous pouvez les échanger [[une seule fois||autant de fois que vous voulez||contradicted number]], [[pour 4 €||gratuitement||contradicted number]].
- query: "Quand sortir la poubelle jaune ?"
  contexts:
    - "Le bac jaune est ramassé le jeudi, une semaine sur deux. Le verre y est interdit."
  answer: |
    Elle est collectée le [[jeudi||mardi||contradicted date]], [[tous les quinze jours||chaque semaine||contradicted date]]. [[N'y mettez pas||Vous pouvez y mettre||contradicted negation]] de verre.
- query: "L'appli marche hors ligne ?"
  contexts:
    - "Some features work offline. Search requires a connection."
  answer: |
    Oui, pour [[certaines||toutes les||contradicted condition]] fonctions. La recherche [[a besoin||se passe||contradicted negation]] d'Internet.[[|| Cela changera dans la prochaine version.||unsupported other]]
- query: "Le prix de l'abonnement change ?"
  contexts:
    - "Au 1er mars, l'abonnement passe de 14 € à 12 € par mois."
  answer: |
    Oui, il [[baisse||augmente||contradicted other]] de [[2 €||4 €||contradicted number]] début [[mars||mai||contradicted date]].
- query: "Le casque est obligatoire ?"
  contexts:
    - "Helmets are mandatory and provided free of charge. Riders must be at least 14."
  answer: |
    [[Oui||Non||contradicted negation]], et il est [[prêté sans frais||loué 5 €||contradicted number]]. Il faut avoir au moins [[14||16||contradicted number]] ans.
- query: "Qui remplace le docteur Vasseur ?"
  contexts:
    - "En août, le Dr Vasseur est remplacé par le Dr Haddad, qui consulte uniquement sur rendez-vous."
  answer: |
    Le Dr [[Haddad||Morel||contradicted name]], en [[août||juillet||contradicted date]]. Les consultations se font [[sur||sans||contradicted negation]] rendez-vous.
- query: "Vous livrez le samedi ?"
  contexts:
    - "We deliver Tuesday to Saturday. Delivery costs €7."
  answer: |
    [[Oui||Non||contradicted negation]]. La livraison [[coûte 7 €||est offerte||contradicted number]].[[|| Vous serez livré avant midi, c'est garanti.||unsupported other]]
- query: "Je peux prendre des photos dans le musée ?"
  contexts:
    - "Les photos sans flash sont autorisées. Les trépieds sont interdits."
  answer: |
    [[Oui||Non||contradicted negation]], et le flash est [[proscrit||permis||contradicted negation]].[[|| Un trépied vous sera prêté à l'accueil.||unsupported other]]
- query: "Combien de temps dure la garantie ?"
  contexts:
    - "The frame is covered for five years and the battery for two. Tyres are not covered."
  answer: |
    [[Cinq||Dix||contradicted number]] ans pour le cadre, [[deux||trois||contradicted number]] pour la batterie. Les pneus sont [[exclus||inclus||contradicted negation]].
- query: "Comment conserver ce sirop ?"
  contexts:
    - "Après ouverture, conserver au réfrigérateur et consommer sous un mois. Agiter avant emploi."
  answer: |
    [[Au frais||À température ambiante||contradicted other]] une fois ouvert, [[un mois||six mois||contradicted date]] au plus. [[Secouez-le||Ne le secouez pas||contradicted negation]] avant usage.
- query: "C'est quand, la maintenance ?"
  contexts:
    - "Maintenance is on Sunday from 2 to 4 am. Some services will be unavailable."
  answer: |
    [[Dimanche||Vendredi||contradicted date]], de 2 h à [[4 h||6 h||contradicted date]]. [[Certains||Tous les||contradicted condition]] services seront coupés.
- query: "Le cours d'essai est gratuit ?"
  contexts:
    - "Le cours d'essai est offert. Il a lieu le mardi avec Soizic."
  answer: |
    [[Oui||Non, il coûte 10 €||contradicted negation]]. C'est le [[mardi||jeudi||contradicted date]], avec [[Soizic||Margaux||contradicted name]].
- query: "Les draps sont fournis ?"
  contexts:
    - "Bed linen is included. Towels can be rented for €3."
  answer: |
    [[Oui||Non||contradicted negation]]. Les serviettes [[se louent 3 €||sont gratuites||contradicted number]].[[|| Votre lit sera fait à votre arrivée.||unsupported other]]
- query: "Ça taille comment ?"
  contexts:
    - "Ce manteau taille grand : choisissez une taille en dessous. Il est en laine."
  answer: |
    Plutôt [[grand||petit||contradicted other]]. Pour ce manteau en [[laine||coton||contradicted other]], prenez la taille [[inférieure||supérieure||contradicted other]].
- query: "Il faut une carte bancaire pour l'essai ?"
  contexts:
    - "No credit card is needed for the 21-day trial. It includes most features."
  answer: |
    [[Non||Oui||contradicted negation]]. Vous avez [[trois semaines||deux mois||contradicted date]] pour tester [[la plupart des||toutes les||contradicted condition]] fonctions.
- query: "Quel bus pour l'hôpital ?"
  contexts:
    - "La ligne 14 dessert l'hôpital toutes les vingt minutes."
    - "Aucun bus ne circule le dimanche."
  answer: |
    Le [[14||41||contradicted number]], toutes les [[vingt||cinq||contradicted number]] minutes, [[sauf||même||contradicted condition]] le dimanche.
- query: "Ce biscuit contient des fruits à coque ?"
  contexts:
    - "Contains hazelnuts and milk. Gluten-free."
  answer: |
    [[Oui, des noisettes||Non, aucun||contradicted negation]]. Il contient [[du lait||des œufs||unsupported other]] et il est [[sans||avec||contradicted negation]] gluten.
- query: "Je peux payer par chèque ?"
  contexts:
    - "Les chèques sont refusés. Nous acceptons les espèces, et la carte dès 5 €."
  answer: |
    [[Non||Oui||contradicted negation]]. La carte passe [[à partir de 5 €||sans minimum||contradicted number]], et les espèces sont [[acceptées||refusées||contradicted negation]].
- query: "Quand aurai-je une réponse à ma candidature ?"
  contexts:
    - "Only shortlisted candidates are contacted, within two weeks, by email."
  answer: |
    Sous [[deux semaines||deux jours||contradicted date]], par [[e-mail||téléphone||contradicted other]], [[si vous êtes présélectionné||que vous soyez retenu ou non||contradicted condition]].
- query: "Le col est ouvert ?"
  contexts:
    - "Le col de l'Arpille est fermé jusqu'à vendredi en raison d'un éboulement."
  answer: |
    Il est [[fermé||ouvert||contradicted other]] jusqu'à [[vendredi||lundi||contradicted date]]. C'est dû à [[un éboulement||la neige||contradicted other]].
- query: "Comment ouvrir le filtre ?"
  contexts:
    - "Unplug the unit, then turn the filter cap counterclockwise. Clean it monthly."
  answer: |
    [[Débranchez||Allumez||contradicted other]] l'appareil, puis tournez le bouchon dans le sens [[inverse des||des||contradicted other]] aiguilles d'une montre. Nettoyez le filtre chaque [[mois||année||contradicted date]].
- query: "Le devis est payant ?"
  contexts:
    - "Le devis coûte 25 €, déduits de la facture si vous acceptez la réparation."
  answer: |
    [[Oui, 25 €||Non, il est gratuit||contradicted negation]]. Son prix est déduit si vous [[faites réparer||refusez la réparation||contradicted condition]].[[|| Votre appareil sera prêt demain.||unsupported other]]
- query: "Combien de jours de télétravail ?"
  contexts:
    - "Staff may work remotely two days a week, except on Tuesdays. Interns are not eligible."
  answer: |
    [[Deux||Trois||contradicted number]] par semaine, jamais le [[mardi||lundi||contradicted date]]. Les stagiaires [[n'y ont pas droit||y ont droit aussi||contradicted negation]].
- query: "La randonnée est difficile ?"
  contexts:
    - "Boucle facile de 6 km, ombragée en partie."
  answer: |
    C'est une boucle [[facile||ardue||contradicted other]] de [[6||16||contradicted number]] km, [[partiellement||entièrement||contradicted condition]] à l'ombre.
- query: "La carte cadeau expire ?"
  contexts:
    - "Gift cards never expire. They can be used in stores only, not online."
  answer: |
    [[Non, jamais||Oui, au bout d'un an||contradicted negation]]. Elle s'utilise [[en magasin||sur le site||contradicted other]].[[|| En cas de perte, nous vous la remplacerons.||unsupported other]]
