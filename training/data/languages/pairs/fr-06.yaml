- query: "Bonjour, je voudrais rembourser 6 000 € en avance sur mon prêt travaux. Il me reste trois ans. Y a-t-il des frais ?"
  contexts:
    - "Prêt travaux : aucun frais n'est dû si le total des remboursements anticipés n'excède pas 10 000 € sur douze mois. Au-delà, une indemnité de 1 % est perçue."
    - "Après un remboursement partiel, l'emprunteur choisit entre une baisse de la mensualité et une réduction de la durée. La demande se fait par la messagerie sécurisée."
  answer: |
    <<Bonjour, et merci pour votre question.>> Un versement de 6 000 € [[ne vous coûtera rien||entraînera une indemnité de 1 %||contradicted condition]], dès lors que vos remboursements anticipés ne dépassent pas 10 000 € sur un an. Vous pourrez ensuite [[alléger vos échéances ou finir de payer plus tôt||suspendre vos échéances pendant six mois||unsupported other]]. Il vous suffit de nous écrire depuis la messagerie sécurisée.
- query: "J'ai déposé un chèque de 4 200 € mardi et je ne peux toujours pas utiliser l'argent."
  contexts:
    - "Les chèques jusqu'à 1 500 € sont disponibles le jour ouvré suivant la remise. Pour un montant supérieur, un délai d'encaissement de dix jours ouvrés s'applique."
    - "Pendant ce délai, la somme figure dans la rubrique Opérations à venir. Les conseillers ne peuvent pas lever le blocage."
  answer: |
    <<Je comprends que cette attente soit gênante.>> Votre chèque dépassant 1 500 €, les fonds ne sont libérés qu'au bout de [[dix jours ouvrés||deux jours ouvrés||contradicted date]]. D'ici là, vous retrouverez le montant sous « Opérations à venir ». Sachez que votre conseiller [[n'a pas la possibilité d'accélérer les choses||a la possibilité d'accélérer les choses sur simple appel||contradicted negation]].
- query: "Je pars au Japon avec ma carte Essentielle, combien vont me coûter les retraits ?"
  contexts:
    - |
      | Hors zone euro | Essentielle | Horizon |
      |---|---|---|
      | Paiement | 2 % | gratuit |
      | Retrait | 3 € + 2,5 % | 1 % |
    - "Avant tout séjour hors d'Europe, activez l'option Monde dans l'application, faute de quoi la carte sera refusée. L'option est gratuite."
  answer: |
    Avec votre carte, chaque passage au distributeur vous sera facturé [[3 €, auxquels s'ajoutent 2,5 % de la somme||1 % de la somme, sans part fixe||contradicted number]]. Régler directement chez les commerçants revient moins cher, avec une commission de 2 %. Avant de partir, pensez à activer l'option Monde dans l'application : elle est sans frais et [[indispensable pour que la carte fonctionne sur place||comprend une assurance bagages||unsupported other]]. <<Je vous souhaite un très beau voyage !>>
- query: "Ma fille a 14 ans, peut-elle avoir un compte chez vous ? Je suis déjà cliente."
  contexts:
    - "Le compte Pousse s'adresse aux 12-17 ans dont un parent est client. Il est gratuit et comprend une carte à autorisation systématique, sans découvert possible."
    - "Pièces à fournir : pièce d'identité de l'enfant, livret de famille. Le parent règle les plafonds depuis sa propre application."
  answer: |
    Oui, à 14 ans et puisque vous êtes cliente, votre fille a accès sans frais au compte Pousse. Elle disposera d'une carte [[qui ne lui permet pas de passer dans le rouge||assortie d'un petit découvert autorisé||contradicted negation]], et [[c'est vous qui fixerez||c'est elle qui fixera||contradicted name]] les limites de dépenses. Pour l'ouverture, préparez :
    - sa pièce d'identité ;
    - [[votre livret de famille||un certificat de scolarité||unsupported other]].
- query: "Un prélèvement d'une salle de sport est passé il y a 5 semaines alors que j'avais résilié. J'avais signé un mandat à l'époque."
  contexts:
    - "Un prélèvement autorisé par mandat peut être contesté sans motif pendant huit semaines après le débit. En l'absence de mandat, le délai est de treize mois."
    - "La contestation se fait dans Comptes > Prélèvements. Le remboursement intervient sous dix jours ouvrables. Elle n'empêche pas les débits suivants : il faut pour cela révoquer le mandat."
  answer: |
    Vous êtes [[encore dans les temps||malheureusement hors délai||contradicted condition]], car un débit couvert par un mandat se conteste pendant huit semaines. Rendez-vous dans Comptes > Prélèvements, et la somme vous sera restituée en dix jours ouvrables au plus. [[Je vous conseille de révoquer aussi le mandat, sans quoi d'autres débits pourraient passer.||Cette démarche bloquera du même coup tous les débits à venir.||contradicted other]][[|| Nous nous chargerons de prévenir la salle de sport.||unsupported other]]
- query: "Je déménage le mois prochain dans un village sans fibre, et il me reste 7 mois d'engagement. Que se passe-t-il ?"
  contexts:
    - "Si la nouvelle adresse n'est pas éligible à la fibre, l'abonné peut résilier sans payer les mensualités restantes, sur présentation d'un justificatif de domicile. Les frais de fermeture (39 €) restent dus."
    - "Alternative : la Box 4G à 32 € par mois, sans engagement, avec 250 Go de données."
  answer: |
    Votre futur logement n'ayant pas la fibre, vous pouvez nous quitter [[sans régler les sept mois restants||en réglant la moitié des sept mois restants||contradicted condition]]. Il faudra fournir un justificatif de domicile, et [[39 € de frais de fermeture vous seront tout de même facturés||les 39 € de frais de fermeture vous seront offerts||contradicted negation]]. Si vous préférez rester, notre Box 4G propose [[250 Go||des données illimitées||contradicted number]] pour 32 € mensuels. <<N'hésitez pas à me dire ce qui vous conviendrait le mieux.>>
- query: "Mon internet est coupé depuis 6 jours. J'ai droit à quelque chose ? Je n'ai pas de forfait mobile chez vous."
  contexts:
    - "Toute interruption de plus de 48 heures ouvre droit à un remboursement de l'abonnement au prorata des jours sans service. Il n'est pas automatique et doit être demandé après le rétablissement."
    - "En cas de panne, les clients mobiles reçoivent 100 Go supplémentaires. Les autres peuvent emprunter gratuitement un galet 4G en boutique."
  answer: |
    <<Je suis sincèrement désolé pour cette coupure.>> Comme elle dure depuis plus de deux jours, [[la période sans connexion vous sera remboursée||un mois complet vous sera remboursé||contradicted number]]. [[Il faudra en faire la demande||Vous n'aurez aucune démarche à faire||contradicted negation]] une fois la ligne rétablie. En attendant, vous pouvez [[passer en boutique pour vous faire prêter||vous faire livrer dès demain||unsupported other]] un galet 4G, sans frais.
- query: "Comment garder mon numéro en venant chez vous ? Je dois résilier avant ?"
  contexts:
    - "Pour conserver votre numéro, indiquez votre code RIO à la souscription. Nous résilions l'ancienne ligne pour vous : ne le faites pas vous-même, le numéro pourrait être perdu."
    - "Le transfert prend trois jours ouvrables, avec une coupure de quatre heures au maximum. Les sommes dues à l'ancien opérateur restent à votre charge."
  answer: |
    Surtout pas : [[c'est nous qui mettons||c'est vous qui devrez mettre||contradicted name]] fin à votre ancien contrat. Communiquez-nous simplement votre code RIO en vous abonnant. La bascule demande trois jours ouvrables, et vous resterez injoignable [[quatre heures tout au plus||une dizaine de minutes tout au plus||contradicted number]]. Notez que ce que vous devez encore à votre opérateur actuel [[n'est pas pris en charge||est pris en charge jusqu'à 100 €||contradicted condition]].
- query: "J'ai le forfait Zen et je vais une semaine à Genève. Mes données sont incluses ?"
  contexts:
    - "Forfait Zen : 20 Go utilisables dans l'Union européenne, Suisse exclue. Forfait Max : 35 Go en Europe, Suisse comprise."
    - "En Suisse, hors forfait, le Mo est facturé 0,05 €. Le Pass Helvète (12 €) donne 5 Go valables 10 jours."
    - "Les données sont bloquées dès 60 € de hors-forfait."
  answer: |
    Non, l'enveloppe du forfait Zen ne fonctionne pas en Suisse, et chaque mégaoctet vous coûterait cinq centimes. Le Pass Helvète offre [[5 Go||20 Go||contradicted number]] pour 12 €, et sa validité [[couvre toute votre semaine||ne couvre qu'une partie de votre semaine||contradicted date]]. Sans lui, votre connexion serait coupée une fois 60 € de dépassement atteints. <<Souhaitez-vous d'autres précisions ?>>
- query: "J'ai tapé trois fois un mauvais code PIN et mon téléphone demande un PUK."
  contexts:
    - "Le code PUK, à huit chiffres, figure sur le support de la carte SIM et dans l'espace client, rubrique Ma ligne. Après sa saisie, vous définissez un nouveau PIN."
    - "Dix saisies erronées du PUK rendent la carte inutilisable. Son remplacement coûte 10 €."
  answer: |
    <<Pas d'inquiétude, voici comment procéder :>>
    1. Récupérez le PUK sur le support de votre SIM ou [[dans « Ma ligne », sur votre espace client||en haut de votre dernière facture||unsupported other]].
    2. Entrez ses huit chiffres, puis choisissez un autre code PIN.

    Restez attentif, car à la [[dixième||troisième||contradicted number]] erreur la carte serait hors d'usage et il vous en coûterait 10 € pour la changer.
- query: "Un caillou a fait un impact sur mon pare-brise, plus petit qu'une pièce de 2 €. Je suis en formule Tiers Plus."
  contexts:
    - "Le bris de glace est garanti en formules Tiers Plus et Tous Risques. La réparation d'un impact est sans franchise ; le remplacement supporte une franchise de 90 €."
    - "Un impact est réparable s'il est plus petit qu'une pièce de 2 € et situé hors du champ de vision. Chez un réparateur agréé, aucune avance de frais."
    - "Un bris de glace est sans effet sur le bonus."
  answer: |
    Bonne nouvelle, votre formule couvre ce type de dommage. Vu sa taille, l'éclat pourra être réparé sans franchise, [[à condition qu'il ne soit pas dans votre champ de vision||où qu'il se trouve sur le pare-brise||contradicted condition]]. S'il fallait changer la vitre, [[90 € resteraient à votre charge||vous n'auriez rien à payer non plus||contradicted number]]. Dans les deux cas votre bonus est préservé, et un garage agréé vous évitera d'avancer l'argent.[[|| Un véhicule de courtoisie vous sera prêté pendant l'intervention.||unsupported other]]
- query: "On m'a volé mon vélo dans la cour de l'immeuble hier. Mon assurance habitation marche ? Je n'ai pris aucune option."
  contexts:
    - "La garantie vol de base couvre les biens situés dans le logement ou dans une dépendance privative fermée à clé. Les parties communes (cour, hall, local partagé) sont exclues."
    - "L'option Mobilité (6 € par mois) couvre les vélos en tout lieu jusqu'à 1 200 €, s'ils sont attachés à un point fixe. Elle ne s'applique pas aux sinistres antérieurs à sa souscription."
  answer: |
    <<Je suis navré pour votre vélo.>> La cour étant une partie commune, votre contrat [[ne permet pas de vous indemniser||permet de vous indemniser à hauteur de 1 200 €||contradicted condition]]. Pour l'avenir, l'option Mobilité protège un vélo où qu'il soit pour 6 € par mois, [[pourvu qu'il soit accroché à un point fixe||pourvu qu'il ait moins de trois ans||unsupported condition]]. La prendre aujourd'hui ne changerait toutefois rien pour le vol d'hier.
- query: "Ma mutuelle est au niveau 2 depuis un mois. Je dois faire poser un implant dentaire, je serai remboursée combien ?"
  contexts:
    - "Implants dentaires, par an : niveau 1, non couverts ; niveau 2, 350 € ; niveau 3, 700 €."
    - "Un délai de carence de trois mois à compter de l'adhésion s'applique aux implants et à l'orthodontie. Les soins courants sont couverts immédiatement."
    - "Envoyez votre devis depuis l'application pour obtenir une estimation sous 48 h."
  answer: |
    Votre niveau prévoit un forfait annuel de [[350 €||700 €||contradicted number]] pour les implants. Il ne s'ouvre cependant qu'après trois mois d'adhésion, de sorte [[qu'il vous faut patienter encore deux mois||que vous pouvez en profiter dès maintenant||contradicted condition]]. Je vous invite à nous transmettre le devis via l'application : vous aurez un chiffrage dans les deux jours.
- query: "Le voisin du dessus a eu une fuite, mon plafond est taché. Je l'ai vu ce matin. Que dois-je faire ?"
  contexts:
    - "Déclarez tout dégât des eaux dans les cinq jours ouvrés suivant sa découverte (deux jours ouvrés pour un vol). Joignez des photos et le constat amiable signé avec le voisin concerné."
    - "N'entreprenez aucune remise en état avant notre accord. Un expert n'est missionné qu'au-delà de 1 600 € de dommages."
  answer: |
    Vous disposez de [[cinq||deux||contradicted date]] jours ouvrés pour nous signaler le sinistre. Photographiez le plafond et remplissez un constat amiable avec [[votre voisin||votre syndic||contradicted name]], puis joignez le tout à la déclaration. Attendez notre feu vert avant de repeindre. Un expert interviendra [[seulement si les dégâts dépassent 1 600 €||quel que soit le montant des dégâts||contradicted condition]].
- query: "Mon fils a le permis depuis 8 mois. Je peux lui prêter ma voiture ce week-end ?"
  contexts:
    - "Le prêt occasionnel du volant est autorisé sans déclaration. Si le conducteur a moins de trois ans de permis, une franchise de 1 000 € s'ajoute à la franchise habituelle en cas d'accident responsable."
    - "Un usage régulier impose d'inscrire la personne comme conducteur secondaire. Le malus éventuel est toujours appliqué au souscripteur."
  answer: |
    Oui, pour un week-end, [[vous n'avez pas besoin de nous prévenir||il suffit de nous prévenir la veille||contradicted condition]]. Son permis étant récent, un accident dont il serait responsable entraînerait 1 000 € de franchise [[en plus||à la place||contradicted other]] de celle de votre contrat. Le malus serait alors [[pour vous||pour lui||contradicted name]]. S'il se met à conduire la voiture souvent, il faudra l'ajouter comme conducteur secondaire.
- query: "Mon chat a 9 ans, je peux encore l'assurer ?"
  contexts:
    - "L'adhésion est possible de 3 mois à 8 ans pour les chiens et de 3 mois à 10 ans pour les chats. L'animal doit être identifié et à jour de ses vaccins."
    - "Une fois assuré, l'animal le reste à vie. Les maladies apparues avant l'adhésion sont exclues."
  answer: |
    Tout à fait, nous acceptons les chats jusqu'à [[dix||douze||contradicted number]] ans. Le vôtre devra être identifié et [[avoir ses vaccins à jour||avoir passé un bilan sanguin récent||unsupported condition]]. Il restera ensuite protégé sans limite d'âge, [[sauf||y compris||contradicted condition]] pour les affections dont il souffrait déjà.
- query: "Mon train est arrivé avec 1 h 20 de retard, billet à 84 €. Je peux être dédommagé ?"
  contexts:
    - "Compensation : 25 % du billet pour un retard de 30 à 119 minutes, 50 % de 2 à 3 heures, 75 % au-delà."
    - "La demande se dépose en ligne sous 90 jours. En dessous d'une heure de retard, la compensation est versée en bon d'achat ; à partir d'une heure, le voyageur choisit entre bon et virement."
  answer: |
    <<Nous vous prions de nous excuser pour ce retard.>> Vous avez droit [[au quart du prix, soit 21 €||à la moitié du prix, soit 42 €||contradicted number]]. Dans votre cas, la somme peut être versée [[par virement ou en bon d'achat, à votre convenance||uniquement sous forme de bon d'achat||contradicted condition]]. Faites votre réclamation sur Internet dans les 90 jours.
- query: "Je serai enceinte de 30 semaines au moment du vol, un seul bébé. Il faut un papier ?"
  contexts:
    - "Les femmes enceintes voyagent sans formalité jusqu'à la 27e semaine. De la 28e à la 36e, un certificat médical de moins de sept jours est exigé. Pour une grossesse multiple, le vol est interdit après la 32e semaine."
    - "Le certificat est à présenter au comptoir d'enregistrement. Les sièges des issues de secours ne sont pas accessibles aux femmes enceintes."
  answer: |
    <<Toutes mes félicitations !>> À 30 semaines, il vous faudra une attestation de votre médecin datant de moins [[d'une semaine||d'un mois||contradicted date]], à montrer lors de l'enregistrement. Avec un seul bébé, vous pouvez voler jusqu'à la [[36e||32e||contradicted number]] semaine. Notez enfin que vous ne pourrez pas être placée à une issue de secours.[[|| L'embarquement prioritaire vous est en revanche offert.||unsupported other]]
- query: "On doit annuler notre séjour, le départ est dans 20 jours. On a payé 1 800 €, sans assurance."
  contexts:
    - |
      Frais d'annulation :
      - plus de 30 jours avant le départ : 10 %
      - de 30 à 15 jours : 40 %
      - moins de 15 jours : 100 %
    - "Le séjour peut être cédé à un tiers jusqu'à sept jours avant le départ, moyennant 50 € par dossier."
  answer: |
    À vingt jours du départ, nous retenons 40 % du prix, et vous récupéreriez donc [[1 080 €||720 €||contradicted number]]. Ne tardez pas, car à moins de quinze jours plus rien n'est remboursé. Vous pouvez aussi transmettre le séjour à quelqu'un d'autre, pour 50 € [[au total||par voyageur||contradicted other]], au plus tard une semaine avant de partir.
- query: "Ma valise n'est pas arrivée à Montréal, ça fait deux jours. Je peux m'acheter des vêtements ?"
  contexts:
    - "Si un bagage est retardé de plus de 24 heures, les achats de première nécessité (vêtements, hygiène) sont remboursés jusqu'à 75 $ par jour pendant cinq jours, sur reçus. Cela ne vaut pas au retour au domicile."
    - "Les bagages retrouvés sont livrés sans frais. Un bagage est déclaré perdu après 21 jours."
  answer: |
    Oui, [[sauf si vous êtes de retour chez vous||même si vous êtes de retour chez vous||contradicted condition]] : nous couvrons l'indispensable à hauteur de 75 $ par jour, sur cinq jours au maximum. [[Gardez bien vos reçus, ils vous seront demandés.||Il s'agit d'un forfait, aucun reçu ne vous sera demandé.||contradicted negation]] Une fois localisée, la valise vous sera apportée gratuitement. <<Je suis désolé de ce contretemps.>>
- query: "J'ai 22 ans et le permis depuis 3 ans, je peux louer un utilitaire de 20 m³ ?"
  contexts:
    - "Citadines et utilitaires jusqu'à 12 m³ : dès 21 ans et un an de permis. Utilitaires plus grands : dès 25 ans et trois ans de permis."
    - "Un supplément de 18 € par jour s'applique aux moins de 25 ans. Dépôt de garantie : 800 € pour une citadine, 1 500 € pour un utilitaire."
  answer: |
    Ce n'est malheureusement pas possible, car [[ce gabarit est réservé aux 25 ans et plus||votre permis est trop récent pour ce gabarit||contradicted condition]]. Vous pouvez en revanche prendre un modèle allant jusqu'à 12 m³. Prévoyez alors 18 € de plus par jour en raison de votre âge, ainsi qu'une caution de [[1 500 €||800 €||contradicted number]].
- query: "Nous prenons le ferry de nuit avec notre labrador. Il peut dormir avec nous ?"
  contexts:
    - "Les chiens sont admis dans les cabines Compagnon (supplément de 35 € par traversée) ou au chenil du pont 7 (15 €). Ils ne peuvent pas rester dans les véhicules."
    - "Les restaurants sont interdits aux animaux, chiens d'assistance exceptés. La laisse est obligatoire sur les ponts."
  answer: |
    Oui, [[si vous réservez une cabine Compagnon||dans n'importe laquelle de nos cabines||contradicted condition]], pour [[35 €||15 €||contradicted number]] de plus. À défaut, il passera la nuit au chenil, car il n'est pas permis de le laisser dans la voiture. Vous pourrez le promener attaché sur les ponts.[[|| Une gamelle et un panier vous seront fournis à bord.||unsupported other]]
- query: "J'ai une IRM du genou jeudi à 15 h. Faut-il être à jeun ? J'ai un pacemaker."
  contexts:
    - "Le jeûne (quatre heures) n'est requis que pour les IRM abdominales. Présentez-vous 20 minutes avant l'examen avec votre ordonnance."
    - "Les porteurs d'un stimulateur cardiaque doivent impérativement appeler le secrétariat avant de venir : le radiologue décide si l'examen est possible."
  answer: |
    Pour un genou, [[vous pouvez manger normalement||il faut jeûner pendant quatre heures||contradicted condition]]. En revanche, votre pacemaker vous oblige à téléphoner au secrétariat au préalable, afin que [[le radiologue||votre cardiologue||contradicted name]] dise si l'IRM peut avoir lieu. Si elle est maintenue, arrivez à [[14 h 40||14 h 55||contradicted date]] avec votre prescription.
- query: "Je me fais opérer de la cataracte en ambulatoire. Je peux rentrer seul en taxi ?"
  contexts:
    - "Après toute chirurgie ambulatoire, la sortie n'est autorisée qu'avec un accompagnant majeur, y compris en taxi. Le chauffeur ne tient pas lieu d'accompagnant."
    - "Sans accompagnant, prévenez le service au moins 72 heures avant : une nuit d'hospitalisation sera organisée. Une infirmière appelle chaque patient le lendemain de l'intervention."
  answer: |
    Non, un adulte doit repartir avec vous, et le chauffeur [[ne peut pas jouer ce rôle||ne peut jouer ce rôle que s'il est conventionné||contradicted condition]]. Si personne n'est disponible, dites-le-nous au moins trois jours à l'avance pour que nous puissions [[vous garder une nuit||vous faire raccompagner en ambulance||unsupported other]]. Le jour suivant l'opération, une infirmière [[vous téléphonera||passera à votre domicile||contradicted other]].
- query: "Comment récupérer mon dossier médical ? J'ai été hospitalisée chez vous il y a sept ans."
  contexts:
    - "Adressez une demande écrite à la direction des usagers avec copie d'une pièce d'identité. Le dossier est communiqué sous huit jours, ou sous deux mois si les soins remontent à plus de cinq ans."
    - "La consultation sur place et la première copie sont gratuites. Aucun dossier n'est transmis par courriel."
  answer: |
    Écrivez à la direction des usagers en joignant une photocopie de votre pièce d'identité. Compte tenu de l'ancienneté de votre séjour, le délai peut atteindre [[deux mois||huit jours||contradicted date]]. Le premier exemplaire ne vous sera pas facturé, [[mais il ne pourra pas||et il pourra même||contradicted negation]] vous être envoyé par e-mail. <<Je reste à votre disposition.>>
- query: "J'ai oublié mon rendez-vous chez le dentiste hier, c'est la première fois. Je vais devoir payer ?"
  contexts:
    - "Une première absence non signalée donne lieu à un simple rappel. À la deuxième, la prise de rendez-vous en ligne est désactivée pendant six mois. Le centre ne facture jamais les rendez-vous manqués."
    - "Merci d'annuler au moins 24 heures à l'avance, par téléphone ou via le lien du SMS de confirmation."
  answer: |
    Rassurez-vous, vous ne devez rien et recevrez seulement un rappel. Un second oubli [[vous priverait de la réservation par Internet pour six mois||vous serait facturé 25 €||contradicted other]]. En cas d'empêchement, prévenez-nous au moins [[24 heures||une heure||contradicted date]] avant, en appelant ou en cliquant sur le lien reçu par texto.
- query: "Quel tarif pour la cantine ? Notre quotient familial est de 820 et nous avons deux enfants inscrits."
  contexts:
    - "Prix du repas selon le quotient : moins de 600, 1,80 € ; de 600 à 999, 3,20 € ; 1 000 et plus, 4,90 €."
    - "Une réduction de 20 % s'applique à partir du troisième enfant inscrit. Sans attestation de quotient remise avant le 30 septembre, le tarif maximal est appliqué."
  answer: |
    Avec votre quotient, chaque repas revient à [[3,20 €||1,80 €||contradicted number]]. La remise de 20 % [[ne vous concerne pas, car elle commence au troisième enfant||s'appliquera aux repas de votre deuxième enfant||contradicted condition]]. Veillez à nous remettre votre attestation avant le 30 septembre, sinon le déjeuner vous sera compté 4,90 €.
- query: "Je veux monter un abri de jardin de 12 m², quelles démarches ?"
  contexts:
    - "Abris de jardin : aucune formalité jusqu'à 5 m², déclaration préalable au-delà et jusqu'à 20 m², permis de construire au-dessus."
    - "L'instruction dure un mois pour une déclaration et deux mois pour un permis. Le silence de la mairie vaut accord. L'autorisation doit être affichée sur le terrain pendant tout le chantier."
  answer: |
    Pour cette surface, [[une déclaration préalable suffit||un permis de construire est nécessaire||contradicted condition]]. La mairie a un mois pour examiner le dossier, et sans réponse de sa part votre projet est considéré comme [[accepté||refusé||contradicted negation]]. Il vous restera à afficher l'autorisation chez vous jusqu'à la fin des travaux.[[|| Elle demeure valable trois ans.||unsupported date]]
- query: "J'ai un vieux canapé et des pots de peinture à jeter, vous passez les prendre ?"
  contexts:
    - "La collecte des encombrants (meubles, matelas, électroménager) est gratuite, sur rendez-vous, dans la limite de 2 m³. Sortez les objets la veille après 19 h."
    - "Peintures, solvants et gravats ne sont pas collectés. Déposez-les à la déchetterie des Aulnes, ouverte du mardi au samedi."
  answer: |
    Nous pouvons enlever le canapé sans frais s'il ne dépasse pas 2 m³ : prenez rendez-vous, puis sortez-le [[le soir précédent, après 19 h||le matin même, avant 7 h||contradicted date]]. Les pots de peinture [[ne font pas partie de la tournée||peuvent partir avec lui s'ils sont bien fermés||contradicted condition]]. La déchetterie des Aulnes les accepte tous les jours sauf [[le dimanche et le lundi||le dimanche||contradicted date]].
- query: "Je viens de changer de voiture, ma vignette de stationnement résident est toujours bonne ?"
  contexts:
    - "Le droit de stationnement résident est lié à la plaque d'immatriculation. En cas de changement de véhicule, il est transféré gratuitement sur envoi de la nouvelle carte grise ; la date d'échéance est inchangée."
    - "Le traitement prend trois jours ouvrés. Dans l'intervalle, le tarif visiteur s'applique et n'est pas remboursé."
  answer: |
    Pas en l'état, puisqu'elle est rattachée à votre ancienne plaque. Envoyez-nous [[le certificat d'immatriculation||l'attestation d'assurance||contradicted other]] du nouveau véhicule et nous la basculerons sans frais, [[avec la même date de fin||pour une nouvelle année complète||contradicted date]]. Pendant les trois jours ouvrés nécessaires, vous devrez payer comme un visiteur[[||, mais ces sommes vous seront restituées||contradicted negation]].
- query: "Nous sommes en abonnement annuel et trois salariés sont partis. Peut-on retirer leurs licences ?"
  system: "Tu es l'assistant du logiciel de paie Bulletine. Vouvoie les clients."
  contexts:
    - "En formule mensuelle, une licence retirée cesse d'être facturée le mois suivant. En formule annuelle, la baisse prend effet au renouvellement, sans avoir."
    - "Une licence libérée peut être réattribuée à tout moment. Seul le propriétaire du compte modifie le nombre de licences ; les administrateurs peuvent les réattribuer."
  answer: |
    Oui, mais avec votre formule la facture ne diminuera [[qu'à la prochaine reconduction||que le mois prochain||contradicted date]]. Le retrait doit être effectué par [[le propriétaire du compte||l'un de vos administrateurs||contradicted name]]. D'ici là, rien ne vous empêche de confier ces trois accès à d'autres collaborateurs.
- query: "Notre essai s'est terminé il y a 12 jours, nos maquettes sont perdues ?"
  contexts:
    - "À la fin de l'essai, l'espace passe en lecture seule pendant 30 jours, puis il est supprimé définitivement."
    - "En lecture seule, l'export PDF reste disponible ; l'export des fichiers sources demande un abonnement. Toute souscription rétablit aussitôt l'édition."
  answer: |
    Non, elles restent consultables pendant encore [[18||30||contradicted number]] jours avant d'être effacées pour de bon. Sans payer, vous pouvez les télécharger [[en PDF seulement||en PDF comme au format source||contradicted condition]]. En vous abonnant, vous pourrez immédiatement recommencer à les modifier.[[|| Une prolongation d'essai de deux semaines est aussi accordée sur demande.||unsupported other]]
- query: "Nous sommes une association de 8 bénévoles. Avez-vous un tarif pour nous ?"
  contexts:
    - "Les associations bénéficient de 50 % de remise sur l'offre Équipe (10 € par utilisateur et par mois au tarif normal). Les établissements scolaires l'obtiennent gratuitement."
    - "Envoyez le récépissé de déclaration en préfecture. La remise n'est pas rétroactive et ne s'applique pas à l'offre Entreprise."
  answer: |
    Oui, l'offre Équipe vous est proposée à moitié prix, ce qui ferait [[40 €||80 €||contradicted number]] par mois pour huit personnes. Il suffit de nous faire parvenir [[votre récépissé de préfecture||vos statuts et votre dernier bilan||unsupported other]]. Mieux vaut le faire avant de payer, car les factures déjà émises ne seront pas corrigées. <<Bonne continuation dans vos projets !>>
- query: "Ma facture de régularisation d'électricité est de 540 €, je ne peux pas tout payer d'un coup."
  history:
    - user: "Bonjour, je suis client depuis 2021 et je n'ai jamais eu d'impayé."
    - assistant: "Bonjour, que puis-je faire pour vous ?"
  contexts:
    - "Toute facture supérieure à 150 € peut être étalée sans frais en trois fois, ou en six fois pour les clients sans incident de paiement."
    - "L'échéancier se demande dans l'espace client avant la date limite de paiement. Les mensualités habituelles continuent d'être prélevées."
  answer: |
    <<Je comprends, c'est une somme importante.>> N'ayant jamais eu d'impayé, vous pouvez la répartir sur [[six versements de 90 €||douze versements de 45 €||contradicted number]], sans aucun surcoût. Faites-en la demande depuis votre espace client avant l'échéance de la facture. Gardez à l'esprit que vos prélèvements ordinaires [[viendront s'y ajouter||seront suspendus pendant cette période||contradicted other]].
