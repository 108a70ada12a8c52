- query: "Bonjour, j'ai reçu des bottines il y a dix jours, elles sont trop petites. Je peux les renvoyer ?"
  contexts:
    - "Les articles non portés peuvent être retournés sous 30 jours après réception. Le retour est gratuit en point relais ; l'enlèvement à domicile est facturé 6,90 €."
  answer: |
    <<Bonjour, et désolé pour la pointure !>> Si elles n'ont pas été portées, oui : il vous reste [[vingt||quatre||contradicted number]] jours. Le dépôt en relais [[ne vous coûtera rien||vous coûtera 6,90 €||contradicted number]].[[|| Un bon de 10 % vous sera offert pour la prochaine commande.||unsupported other]]
- query: "livraison gratuite à partir de combien ? j'ai 42 € dans mon panier"
  contexts:
    - "Frais de port : 4,50 €, offerts dès 55 € d'achat en France métropolitaine. Les envois vers l'outre-mer restent payants quel que soit le montant."
  answer: |
    À partir de 55 €, donc il vous manque [[13||8||contradicted number]] €. Cela vaut [[uniquement pour la métropole||pour la métropole comme pour l'outre-mer||contradicted condition]].
- query: "Je veux résilier ma box, je suis client depuis deux ans."
  contexts:
    - "L'offre Fibrelle comporte un engagement de 12 mois. Au-delà, seuls des frais de clôture de 49 € s'appliquent."
    - "Le matériel doit être restitué dans les 21 jours suivant la résiliation, faute de quoi une pénalité de 150 € est facturée."
  answer: |
    Après deux ans, [[vous n'êtes plus engagé||vous êtes encore engagé||contradicted condition]]. Comptez 49 € pour la fermeture de la ligne. Pensez à rendre l'équipement sous [[trois semaines||deux mois||contradicted date]] pour éviter 150 € de pénalité.
- query: "Petit-déj jusqu'à quelle heure le dimanche ?"
  contexts:
    - "Le petit-déjeuner (14 € par personne) est servi de 6 h 30 à 10 h en semaine et de 7 h 30 à 11 h le week-end."
  answer: |
    Jusqu'à [[onze||dix||contradicted date]] heures. C'est [[14 € par personne||compris dans la chambre||contradicted number]].
- query: "Est-ce que vous livrez en Suisse ?"
  contexts:
    - "Nos savons sont saponifiés à froid et sèchent six semaines en atelier."
    - "L'emballage cadeau est proposé à 2 €."
  answer: |
    [[Je ne trouve aucune information sur la livraison en Suisse.||Oui, nous expédions en Suisse sous cinq jours.||unsupported other]][[|| Les droits de douane sont à la charge du destinataire.||unsupported other]] <<Puis-je vous renseigner sur autre chose ?>>
- query: "j'ai perdu ma carte bancaire, je fais quoi ??"
  system: "Tu es l'assistant de la néobanque Pécule. Tu tutoies les clients."
  contexts:
    - "En cas de perte, bloquez la carte dans l'application (Cartes > Bloquer). Le blocage est réversible, contrairement à l'opposition, qui est définitive. Une nouvelle carte coûte 8 € et arrive sous 5 jours ouvrés."
  answer: |
    <<Pas de panique !>> Ouvre l'appli et va dans **Cartes > Bloquer**. Si tu la retrouves, [[tu pourras la débloquer||tu ne pourras plus la débloquer||contradicted negation]], sauf si tu as fait opposition. Sinon, une carte neuve t'est envoyée [[pour 8 €||gratuitement||contradicted number]] en cinq jours ouvrés maximum.
- query: "Mon chien pèse 11 kg, quel tarif dans le train ?"
  contexts:
    - "Sur les lignes Transalpe, les animaux de moins de 6 kg voyagent dans un panier pour 7 €. Les chiens plus lourds paient 20 € et doivent être muselés et tenus en laisse. Les chiens guides voyagent gratuitement."
  answer: |
    Pour lui, ce sera [[vingt||sept||contradicted condition]] euros. La laisse [[et la muselière sont obligatoires||est obligatoire, mais pas la muselière||contradicted negation]].
- history:
    - user: "Comment sauter un panier de légumes ?"
    - assistant: "Depuis votre espace, rubrique Mes paniers."
  query: "et si je m'y prends trop tard ?"
  contexts:
    - "Un panier peut être suspendu jusqu'au lundi midi. Passé ce délai, il est facturé. Un proche peut le retirer à votre place ; à défaut, il est donné à une épicerie solidaire."
  answer: |
    Après le [[lundi||mercredi||contradicted date]] à 12 h, le panier reste dû. Vous pouvez envoyer quelqu'un le chercher, sinon il sera [[offert à une épicerie solidaire||reporté à la semaine suivante||contradicted other]].
- query: "Mon lave-linge a 18 mois et ne vidange plus. C'est couvert ?"
  contexts:
    - "Le gros électroménager est garanti deux ans, pièces, main-d'œuvre et déplacement compris. Les pannes causées par un corps étranger (pièce de monnaie, épingle) sont exclues."
  answer: |
    <<Voilà qui est bien embêtant.>> Votre machine est garantie pour encore [[six mois||un an et demi||contradicted date]], déplacement du technicien [[inclus||non compris||contradicted negation]]. En revanche, si un objet coincé est à l'origine de la panne, la garantie ne joue pas.
- query: "Allô, est-ce que je peux mettre mon abonnement au gym sur pause cet été?"
  contexts:
    - "Les membres annuels du Studio Boréal peuvent suspendre leur abonnement de 4 à 12 semaines par année, moyennant des frais de 15 $. La suspension est sans frais sur présentation d'un billet du médecin."
  answer: |
    Oui, si vous êtes membre à l'année, pour un maximum de [[douze||seize||contradicted number]] semaines. Ça coûte 15 $, [[à moins d'avoir||même avec||contradicted condition]] un billet médical. <<Bon été!>>
- query: "J'ai 340 points, j'ai droit à quoi ?"
  contexts:
    - |
      Carte Gourmande :
      - 100 points : un café
      - 250 points : une pâtisserie
      - 500 points : une formule déjeuner
  answer: |
    Vous pouvez prendre un café ou [[une pâtisserie||une formule déjeuner||contradicted condition]]. Encore [[160||60||contradicted number]] points et vous atteignez le dernier palier.[[|| Les points sont doublés le mardi.||unsupported other]]
- query: "Le colis est arrivé éventré et deux assiettes sont cassées. C'est inadmissible."
  contexts:
    - "Toute casse doit être signalée sous 72 heures, photos à l'appui. Les pièces abîmées sont remplacées ou remboursées, au choix du client. Il n'est pas nécessaire de les retourner."
  answer: |
    <<Je comprends votre colère et vous présente nos excuses.>> Envoyez-nous des photos dans les [[trois||huit||contradicted date]] jours. [[Vous choisirez||Notre service qualité choisira||contradicted name]] ensuite entre un remplacement et un remboursement. [[Inutile de||Il faudra||contradicted negation]] nous renvoyer les assiettes.
- query: "ma carte cadeau est valable combien de temps"
  contexts:
    - "La carte cadeau est valable 12 mois à compter de l'achat, en une ou plusieurs fois, en boutique et sur le site. Elle n'est pas remboursable."
  answer: |
    [[Un an||Deux ans||contradicted date]] après l'achat. Vous pouvez la dépenser [[petit à petit||en une seule fois uniquement||contradicted condition]].
- query: "Peut-on annuler l'emplacement de camping trois semaines avant ?"
  contexts:
    - "Annulation à plus de 30 jours de l'arrivée : remboursement intégral. De 30 à 8 jours : 50 % du séjour remboursés. À 7 jours ou moins : aucun remboursement. Les frais de dossier (18 €) restent acquis dans tous les cas."
  answer: |
    Oui, et vous récupérerez [[la moitié||la totalité||contradicted condition]] du prix du séjour. Les 18 € de frais de dossier [[ne sont jamais rendus||vous seront rendus à part||contradicted negation]].
- query: "Je ne reçois pas le code de connexion"
  contexts:
    - "Le code est envoyé par SMS et expire après 10 minutes. Un nouvel envoi est possible au bout de 60 secondes. Après trois essais, le bouton « Recevoir un appel » apparaît."
  answer: |
    1. Patientez [[une minute||dix minutes||contradicted number]], c'est le délai minimal pour redemander un SMS.
    2. Au bout de trois tentatives, vous pourrez choisir de recevoir [[un appel||un e-mail||contradicted name]].

    <<Dites-moi si cela ne marche toujours pas.>>
- query: "Deux adultes et un enfant de 9 ans, ça fait combien pour l'aquarium ?"
  contexts:
    - "Tarifs : adulte 17,50 € ; enfant de 4 à 12 ans 11 € ; gratuit avant 4 ans. Dernière entrée à 17 h 30."
  answer: |
    Cela fait [[46||52,50||contradicted number]] € à trois. Les entrées s'arrêtent à [[cinq heures et demie||sept heures et demie||contradicted date]] de l'après-midi.
- query: "Mon pare-brise a un impact, j'ai une franchise ?"
  contexts:
    - "Garantie bris de glace : la réparation d'un impact est prise en charge sans franchise. En cas de remplacement, une franchise de 90 € s'applique. Ces sinistres sont sans effet sur le bonus."
  answer: |
    [[Aucune si une réparation suffit, 90 € s'il faut le changer.||90 € si une réparation suffit, aucune s'il faut le changer.||contradicted condition]] Votre bonus [[ne bougera pas||baissera un peu||contradicted negation]].
- query: "On peut regarder sur combien d'écrans avec Cinéo Standard ?"
  contexts:
    - "Cinéo Standard (9,99 €/mois) : deux écrans simultanés, Full HD. Cinéo Max (15,99 €/mois) : quatre écrans, 4K et téléchargements."
  answer: |
    Sur [[deux||trois||contradicted number]] à la fois. Pour [[6||4||contradicted number]] € de plus par mois, Max passe à quatre écrans et ajoute la 4K.
- query: "Je déménage le mois prochain, que faire pour l'électricité ?"
  contexts:
    - "Prévenez Voltalys au moins 15 jours avant votre départ et transmettez le relevé du compteur le jour de la remise des clés. La résiliation est gratuite. La facture de clôture est émise sous quatre semaines."
  answer: |
    Avertissez-nous au plus tard quinze jours avant de partir, puis communiquez l'index du compteur [[le jour où vous rendez les clés||une semaine avant de rendre les clés||contradicted date]]. Mettre fin au contrat ne coûte rien. La dernière facture sera établie dans les quatre semaines[[||, avec un échéancier en trois fois||unsupported other]]. <<Bon déménagement !>>
- query: "je peux cumuler deux codes promo ?"
  contexts:
    - "Un seul code promotionnel est accepté par commande. Les codes fonctionnent sur les articles soldés, mais pas sur les livres."
  answer: |
    [[Non, un par commande.||Oui, deux par commande.||contradicted negation]] Les codes marchent sur les soldes, [[pas sur||ainsi que sur||contradicted condition]] les livres.
- query: "Vous montez les meubles ? J'habite au 5e sans ascenseur."
  contexts:
    - "La livraison Confort (79 €) comprend la dépose dans la pièce de votre choix et le montage. Sans ascenseur, un supplément de 30 € est dû au-delà du 3e étage. La reprise de l'ancien meuble est offerte."
  answer: |
    Oui, le montage fait partie de la formule Confort. Avec le supplément d'étage, elle vous reviendra à [[109||139||contradicted number]] €. Nous pouvons aussi emporter votre ancien meuble [[sans rien facturer de plus||pour 30 € de plus||contradicted number]].
- query: "J'ai rendu mes livres en retard, il y a une amende ?"
  contexts:
    - "La médiathèque n'applique pas de pénalités financières. Le droit d'emprunt est suspendu pour une durée égale au retard, dans la limite de 30 jours."
  answer: |
    [[Non, vous n'aurez rien à payer.||Oui, 20 centimes par jour.||contradicted negation]] Vous serez privé d'emprunt [[autant de jours que||deux fois plus longtemps que||contradicted number]] votre retard, trente jours au plus.
- query: "Mon fils de 10 ans peut-il prendre l'avion seul ?"
  contexts:
    - "Chez Azurine, l'accompagnement est obligatoire pour les enfants de 5 à 11 ans voyageant seuls et facultatif de 12 à 17 ans. Il coûte 60 € par trajet, n'est proposé que sur les vols directs et se réserve par téléphone."
  answer: |
    Oui, mais à son âge le service d'accompagnement est [[imposé||optionnel||contradicted condition]]. Prévoyez [[120||60||contradicted number]] € pour un aller-retour, sur des vols sans escale. La réservation se fait [[en nous appelant||dans l'application||contradicted other]].
- query: "Le paiement en 3 fois, c'est payant ?"
  contexts:
    - "Le paiement en trois fois sans frais est disponible de 150 € à 2 000 € d'achat, par carte bancaire. Les cartes prépayées sont refusées. La première échéance est prélevée à la commande."
  answer: |
    C'est gratuit, pour un panier compris entre 150 et [[deux mille||trois mille||contradicted number]] euros. Le premier versement part [[dès que vous commandez||un mois après la livraison||contradicted date]].
- query: "Mes verres progressifs me donnent le tournis, je les ai depuis un mois"
  contexts:
    - "Garantie adaptation : pendant trois mois, les verres progressifs peuvent être échangés une fois, gratuitement, dans n'importe quel magasin Clairvue. La monture n'est pas concernée."
  answer: |
    <<Ce n'est vraiment pas agréable.>> Vous êtes dans les temps pour faire changer vos verres sans frais, [[une seule fois||autant de fois que nécessaire||contradicted number]]. Rendez-vous [[dans le Clairvue de votre choix||obligatoirement dans le magasin d'achat||contradicted condition]].
- query: "combien de temps mon colis reste au casier"
  contexts:
    - "Les colis sont conservés 3 jours en consigne automatique et 14 jours en point relais. Non retirés, ils repartent à l'entrepôt et la commande est remboursée."
  answer: |
    [[Trois||Quatorze||contradicted number]] jours. Ensuite il nous revient et [[on vous rembourse||on vous le réexpédie||contradicted other]].
- query: "Je dois annuler ma leçon de conduite de demain."
  contexts:
    - "Toute leçon non décommandée 48 heures à l'avance est due, sauf certificat médical remis sous une semaine."
  answer: |
    Comme vous prévenez moins de deux jours avant, la leçon [[vous sera facturée||ne vous sera pas facturée||contradicted condition]]. Seule exception : fournir [[un certificat du médecin||une attestation d'employeur||contradicted name]] dans les sept jours.
- query: "Il y a des fruits à coque dans le fondant ?"
  contexts:
    - "Fondant au chocolat : chocolat noir, beurre, œufs, sucre, poudre de noisette. Recette sans farine de blé. Se conserve 4 jours au réfrigérateur."
  answer: |
    Oui, il contient [[de la noisette||de l'amande||contradicted name]]. Il y a aussi des œufs et du beurre, [[mais pas de||ainsi que de la||contradicted negation]] farine de blé.
- query: "Puis-je revendre ma place de concert ?"
  contexts:
    - "Les billets ne sont ni repris ni échangés. Ils peuvent être revendus sur notre bourse officielle jusqu'à la veille du spectacle, à un prix n'excédant pas leur valeur d'origine. Le vendeur est payé après l'événement."
  answer: |
    Oui, sur la bourse officielle, jusqu'[[au jour précédant le concert||à l'ouverture des portes||contradicted date]]. Vous [[ne pouvez pas||pouvez||contradicted negation]] en demander plus que le prix initial. L'argent vous est versé [[une fois le spectacle passé||dès la vente||contradicted date]].
- query: "La caution du vélo électrique est encaissée ?"
  contexts:
    - "Une empreinte bancaire de 400 € est prise au départ ; elle n'est débitée qu'en cas de vol ou de dégradation. Casque et antivol sont fournis."
  answer: |
    Non, c'est une simple empreinte de [[400||250||contradicted number]] €, prélevée seulement si le vélo est volé ou abîmé. On vous fournit un casque et un antivol[[||, ainsi que des sacoches||unsupported other]].
- query: "Mon forfait marche en Andorre ?"
  contexts:
    - "Le forfait Nomade inclut 25 Go par mois dans l'Union européenne et en Suisse. Andorre et Monaco sont hors forfait : 0,50 € le Mo. La consommation hors forfait est bloquée à 60 €."
  answer: |
    Andorre [[n'est pas comprise||est comprise||contradicted negation]] dans le forfait Nomade. Chaque mégaoctet y coûte [[cinquante||cinq||contradicted number]] centimes, avec un blocage à 60 €. <<Mieux vaut être prudent avec les données.>>
- query: "Comment avoir une facture au nom de ma société ?"
  system: "Assistant de la papeterie Plume & Trombone. Le service comptable répond du lundi au jeudi."
  contexts:
    - "Renseignez la raison sociale et le numéro de TVA dans Mon compte > Facturation avant de commander. Pour une facture déjà émise, seul le service comptable peut faire la modification."
  answer: |
    Avant votre achat, saisissez le nom de l'entreprise et son [[numéro de TVA||IBAN||contradicted name]] dans Mon compte > Facturation. Si la facture existe déjà, adressez-vous à la comptabilité, joignable du lundi au [[jeudi||vendredi||contradicted date]].
