- query: "Combien de jours de télétravail ai-je droit ?"
  contexts:
    - "Employees may work from home up to three days a week. Tuesday is an office day for everyone. A home-office allowance of €25 is paid monthly."
  answer: |
    Jusqu'à trois par semaine, mais tout le monde vient sur site le [[mardi||jeudi||contradicted date]]. Vous touchez aussi une indemnité de 25 € [[par mois||par semaine||contradicted number]].
- query: "le voyant de mon purificateur clignote en rouge"
  contexts:
    - "A flashing red light means the HEPA filter needs replacing. The filter is not washable. After fitting a new one, hold the fan button for five seconds to reset the indicator."
  answer: |
    Cela signifie que [[le filtre est à changer||le moteur surchauffe||contradicted other]]. Le filtre HEPA [[ne se lave pas||se lave à l'eau tiède||contradicted negation]]. Une fois le neuf en place, maintenez le bouton du ventilateur cinq secondes.
- query: "Je peux voyager en classe affaires pour un vol de 7 heures ?"
  contexts:
    - "Economy is the standard for all flights. Premium economy is allowed on flights over six hours and business class on flights over ten hours. All travel must be booked through TripDesk."
  answer: |
    [[Non||Oui||contradicted condition]], la classe affaires est réservée aux vols de plus de dix heures. Vous avez droit à la premium éco, à réserver [[via TripDesk||sur le site de la compagnie||contradicted name]].
- query: "Comment faire tourner ma clé API sans coupure ?"
  contexts:
    - "Run `vaultic keys rotate`. The old key stays valid for 24 hours. The new key is shown only once. Pass `--now` to revoke the old key immediately."
  answer: |
    Lancez `vaultic keys rotate` : l'ancienne clé fonctionne encore pendant [[une journée||une semaine||contradicted date]]. Copiez tout de suite la nouvelle, [[elle ne sera plus affichée||elle vous sera aussi envoyée par e-mail||unsupported other]]. Évitez `--now`, qui révoque l'ancienne sur-le-champ.
- query: "Mon père est décédé, ai-je droit à des jours ?"
  contexts:
    - "Bereavement leave is five paid days for a parent, partner, child or sibling, and two for other relatives. The days need not be consecutive. No documentation is required."
  answer: |
    <<Je vous présente mes sincères condoléances.>> Vous disposez de [[cinq||deux||contradicted condition]] jours rémunérés, que vous pouvez fractionner. [[Aucun justificatif ne vous sera demandé.||Un acte de décès vous sera demandé.||contradicted negation]]
- query: "La poêle va au four ?"
  contexts:
    - "The Ferro pan is oven-safe to 230 °C. The glass lid is not oven-safe. Works on all hobs, including induction. Hand wash only."
  answer: |
    Oui, jusqu'à [[230||280||contradicted number]] °C. Le couvercle, [[non||aussi||contradicted negation]].
- query: "Que se passe-t-il à la fin de l'essai gratuit ?"
  contexts:
    - "The trial lasts 14 days and needs no credit card. When it ends, your workspace becomes read-only. Data is deleted 60 days later unless you subscribe."
  answer: |
    Au bout des deux semaines, [[votre espace passe en lecture seule||votre carte est débitée automatiquement||contradicted other]]. Sans abonnement, les données sont effacées [[soixante||trente||contradicted number]] jours plus tard.
- query: "Y a-t-il un parking pour les salariés ?"
  contexts:
    - "The canteen is open from 11:45 to 14:00."
    - "Secure bicycle storage and showers are available on level -1."
  answer: |
    [[Les documents ne parlent pas de parking pour les voitures.||Oui, quarante places sont réservées aux salariés.||unsupported other]] Ils mentionnent un local à vélos sécurisé et des douches au [[premier sous-sol||premier étage||contradicted other]].
- query: "Quelle pression pour les pneus de la trottinette ?"
  contexts:
    - "Inflate the front tyre to 3.0 bar and the rear to 3.5 bar. Check every two weeks, when the tyres are cold. Maximum rider weight is 110 kg."
  answer: |
    [[3 bars à l'avant et 3,5 à l'arrière.||3,5 bars à l'avant et 3 à l'arrière.||contradicted number]] Contrôlez tous les quinze jours, [[à froid||juste après avoir roulé||contradicted condition]].
- query: "Quand est-ce que mes actions sont acquises ?"
  contexts:
    - "Options vest over four years: 25% after the first year, then monthly. Leavers have 90 days to exercise vested options. Unvested options are forfeited."
  answer: |
    [[Un quart||Un tiers||contradicted number]] de vos options est acquis au bout d'un an, puis le reste [[mois par mois||chaque trimestre||contradicted date]] sur les trois années suivantes. Si vous partez, vous avez 90 jours pour les exercer, et celles qui ne sont pas acquises sont perdues.
- query: "mon import csv plante"
  contexts:
    - "CSV imports must be UTF-8, comma-separated and under 20 MB. Semicolons are not supported. The `email` column is mandatory. Duplicate rows are skipped silently."
  answer: |
    <<Vérifions quelques points.>>

    - Le fichier doit être en UTF-8 et peser moins de [[20||50||contradicted number]] Mo.
    - Le séparateur doit être [[la virgule||le point-virgule||contradicted other]].
    - La colonne `email` est [[indispensable||facultative||contradicted negation]].
- query: "J'ai acheté le jeu hier et joué 3 h, remboursable ?"
  contexts:
    - "Games can be refunded within 14 days of purchase if played for less than two hours. Pre-orders can be cancelled at any time before release."
  answer: |
    [[Hélas non||Bonne nouvelle, oui||contradicted condition]] : il faut avoir joué moins de deux heures.[[|| Un avoir de 5 € peut vous être accordé.||unsupported other]]
- query: "Comment mettre à jour le firmware du drone ?"
  contexts:
    - "Remove the propellers and make sure the battery is above 50%. Start the update from the SkyLink app. It takes about 15 minutes, during which the drone restarts twice. Do not power it off."
  answer: |
    Retirez d'abord [[les hélices||la carte mémoire||contradicted name]] et vérifiez que la batterie est chargée à plus de la moitié. Lancez ensuite l'opération dans SkyLink. Elle dure environ [[un quart d'heure||trois quarts d'heure||contradicted number]], avec deux redémarrages, et il ne faut surtout pas éteindre l'appareil.
- query: "Un fournisseur m'offre une bouteille à 80 €, je peux accepter ?"
  contexts:
    - "Gifts worth up to €50 may be accepted freely. Gifts between €50 and €150 may be accepted but must be declared to Compliance within a week. Cash and vouchers must always be refused."
  answer: |
    Oui, [[à condition de la déclarer||sans avoir à la déclarer||contradicted condition]] au service conformité sous sept jours. Les espèces et les bons d'achat, eux, sont [[toujours à refuser||tolérés jusqu'à 50 €||contradicted condition]].
- query: "On est payés quand ?"
  contexts:
    - "Salaries are paid on the 27th. If that falls on a weekend or holiday, payment is made on the previous working day. Payslips are in PayNest."
  answer: |
    Le [[27||25||contradicted date]]. Si c'est un week-end ou un férié, le virement est [[avancé au jour ouvré précédent||repoussé au jour ouvré suivant||contradicted date]].
- query: "Quel délai de réponse pour un incident P2 ?"
  contexts:
    - |
      | Priority | First response | Coverage |
      | --- | --- | --- |
      | P1 | 30 minutes | 24/7 |
      | P2 | 4 hours | Business hours |
      | P3 | 2 days | Business hours |
  answer: |
    Un P2 reçoit une première réponse sous [[quatre heures||trente minutes||contradicted number]], aux heures de bureau. [[Seuls les P1||Les P1 et les P3||contradicted condition]] sont couverts jour et nuit.
- query: "J'ai perdu mon téléphone avec l'appli 2FA"
  contexts:
    - "Sign in with one of your ten backup codes; each works once. Without a code, a workspace admin can reset two-factor authentication. Support cannot do this for you."
  answer: |
    Connectez-vous avec l'un de vos dix codes de secours, [[à usage unique||réutilisables à volonté||contradicted condition]]. Si vous ne les avez plus, demandez la réinitialisation [[à un administrateur de votre espace||à notre support||contradicted name]].
- query: "La tente peut se laver en machine ?"
  contexts:
    - "Never machine-wash the tent, as this strips the waterproof coating. Sponge with lukewarm water and mild soap. Dry fully in the shade before packing."
  answer: |
    Non, [[elle y perdrait son imperméabilité||les fermetures éclair se déformeraient||unsupported other]]. Nettoyez-la à l'éponge, à l'eau tiède savonneuse, puis laissez-la bien sécher [[à l'ombre||en plein soleil||contradicted other]].
- query: "Je suis là depuis 4 ans, je peux prendre un congé sabbatique ?"
  contexts:
    - "After five years of service, employees may take an unpaid sabbatical of up to six months. Apply three months in advance. Your position is held for you."
  answer: |
    [[Pas encore, il vous manque un an d'ancienneté.||Oui, vous avez l'ancienneté requise.||contradicted condition]] Ce congé dure six mois au plus et [[n'est pas payé||est payé à moitié||contradicted negation]]. Votre poste vous attend au retour.
- query: "c'est quoi le port par défaut et comment le changer"
  contexts:
    - "Lanterne listens on port 7420 by default. Set `LANTERNE_PORT` to change it; the variable overrides `config.toml`. A restart is required."
  answer: |
    C'est le [[7420||7240||contradicted number]]. Définissez `LANTERNE_PORT`, qui [[l'emporte sur||s'efface devant||contradicted other]] `config.toml`, puis redémarrez.
- query: "Les lunettes sont prises en charge par la mutuelle ?"
  contexts:
    - "The plan covers glasses up to €220 every two years and one eye test per year. Children under 16 can claim glasses annually. Laser surgery is not covered."
  answer: |
    Oui, à hauteur de 220 € [[tous les deux ans||par an||contradicted date]] pour un adulte. Un examen de la vue annuel est également couvert, [[mais pas||tout comme||contradicted negation]] la chirurgie au laser.
- query: "Vous expédiez des batteries au Canada?"
  contexts:
    - "We ship to Canada in 6–9 business days. Spare lithium batteries ship only within the continental US. Duties are prepaid at checkout."
  answer: |
    [[Les batteries au lithium de rechange ne sont pas expédiées au Canada.||Les batteries au lithium de rechange sont bien expédiées au Canada.||contradicted negation]] Le reste y arrive en six à neuf jours ouvrables, et les droits de douane se règlent [[à la commande||au livreur||contradicted other]].
- history:
    - user: "Je peux passer à l'offre inférieure ?"
    - assistant: "Oui, depuis la page Billing."
  query: "et je suis remboursé de la différence ?"
  contexts:
    - "Downgrades take effect at the end of the billing period, and no partial refunds are issued. Upgrades apply immediately and are prorated."
  answer: |
    [[Non, il n'y a pas de remboursement partiel.||Oui, au prorata des jours restants.||contradicted negation]] Le changement s'applique [[une fois la période en cours terminée||dès aujourd'hui||contradicted date]].
- query: "Mon frigo vient d'être livré, je le branche tout de suite ?"
  contexts:
    - "Let the fridge stand upright for four hours before plugging it in. Leave 5 cm of space behind it. Do not use an extension lead. Wait a further 12 hours before adding food."
  answer: |
    Laissez-le d'abord reposer debout [[quatre heures||une heure||contradicted number]]. Branchez-le ensuite [[sans rallonge||sur une rallonge||contradicted negation]], à 5 cm du mur. Attendez encore douze heures avant de le remplir.
- query: "Comment marchent les astreintes ?"
  contexts:
    - "On-call shifts last one week, starting Monday at 10:00. Engineers receive €300 per shift and must acknowledge pages within 15 minutes. New hires are exempt for their first three months."
  answer: |
    Chaque astreinte dure une semaine à partir du lundi 10 h et rapporte 300 €[[||, plus un jour de récupération||unsupported other]]. Il faut [[accuser réception d'||avoir résolu ||contradicted other]]une alerte dans le quart d'heure. Les nouveaux en sont dispensés pendant leur premier [[trimestre||semestre||contradicted date]].
- query: "Un invité peut modifier mes tableaux ?"
  contexts:
    - "Guests can view and comment on boards shared with them but cannot edit or export. Guests are free and do not count toward your seat limit."
  answer: |
    Non, il peut seulement les consulter et les [[commenter||exporter||contradicted other]]. Les invités [[ne vous coûtent rien||sont facturés comme des membres||contradicted negation]].
- query: "Le casque tient combien de temps ?"
  contexts:
    - "Battery life is 28 hours with noise cancelling on and 40 hours with it off. A 10-minute charge gives 3 hours of playback."
  answer: |
    [[28 h avec la réduction de bruit, 40 h sans.||40 h avec la réduction de bruit, 28 h sans.||contradicted number]] Dix minutes de charge redonnent [[trois||cinq||contradicted number]] heures d'écoute.
- query: "J'ai fait 120 km avec ma voiture pour un client, je récupère combien ?"
  contexts:
    - "Business mileage is reimbursed at €0.40 per km. Tolls and parking are reimbursed with receipts. Fines are the driver's responsibility."
  answer: |
    Vous récupérez [[48||54||contradicted number]] €. Péages et stationnement s'y ajoutent sur justificatif, [[tandis que les amendes restent pour vous||de même que les amendes||contradicted condition]].
- query: "Les logs sont stockés où ?"
  contexts:
    - "Logs for EU customers are stored in Frankfurt and encrypted at rest. They are kept for 90 days. The region cannot be changed after the account is created."
  answer: |
    Pour les clients de l'UE, à [[Francfort||Dublin||contradicted name]], sous forme chiffrée et pendant 90 jours. La région [[est figée||reste modifiable||contradicted negation]] une fois le compte créé.
- query: "je veux postuler en interne, mon chef sera au courant ?"
  contexts:
    - "Employees with at least 12 months in their role can apply for internal openings. Applications are confidential; the current manager is informed only once an offer is made."
  answer: |
    Il ne sera prévenu [[que si l'on vous fait une offre||qu'au moment du premier entretien||contradicted condition]]. Il faut occuper votre poste depuis au moins [[un an||deux ans||contradicted date]]. <<Bonne chance !>>
- query: "Le thermostat fonctionne sans internet ?"
  contexts:
    - "Without an internet connection the thermostat keeps following its saved schedule and can be adjusted by hand. App control and weather adaptation are unavailable."
  answer: |
    Oui, il [[continue de suivre sa programmation||bascule en mode hors gel||contradicted other]] et se règle à la main. Vous perdez le pilotage par l'appli et l'adaptation à la météo.[[|| Il se reconnecte tout seul toutes les cinq minutes.||unsupported other]]
- query: "J'ai raté l'examen de certification, je peux le repasser ?"
  contexts:
    - "The pass mark is 72%. Candidates who fail may retake the exam after 14 days. The first retake is free; later ones cost $95."
  answer: |
    <<Ne vous découragez pas.>> Vous pouvez retenter votre chance après deux semaines, et le premier rattrapage est [[offert||facturé 95 $||contradicted condition]]. Il faut obtenir [[72||82||contradicted number]] % pour réussir.
