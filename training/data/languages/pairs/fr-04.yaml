- query: "Qui a fondé l'abbaye de Valcreuse ?"
  contexts:
    - "L'abbaye de Valcreuse fut fondée en 1142 par la comtesse Aélis de Brenne. Son premier abbé, Guérin, fit creuser les étangs."
    - "Le prieuré de Valcreuse-le-Bas date de 1260. Il dépendait d'un autre ordre."
    - "Vendue en 1791, l'abbaye devint une filature. Seul le cloître subsiste."
  answer: |
    D'après le texte, l'abbaye a été fondée par [[la comtesse Aélis de Brenne||l'abbé Guérin||contradicted name]] au [[XIIe||XIIIe||contradicted date]] siècle [1].[[|| Elle voulait ainsi honorer son époux mort en croisade.||unsupported other]]
- query: "Pourquoi les feuilles jaunissent-elles en automne ?"
  contexts:
    - "Quand les jours raccourcissent, l'arbre dégrade la chlorophylle de ses feuilles. Les caroténoïdes, jaunes, présents tout l'été, deviennent alors visibles."
    - "Les teintes rouges viennent des anthocyanes. Certaines espèces seulement en fabriquent à l'automne."
    - "La plupart des conifères gardent leurs aiguilles. Le mélèze fait exception."
  answer: |
    Les feuilles jaunissent parce que le pigment vert disparaît et laisse voir des pigments jaunes [[qui étaient déjà là||fabriqués à ce moment-là||contradicted other]]. Le rouge, lui, est dû aux anthocyanes, que produisent [[certains arbres||tous les arbres||contradicted other]].
- query: "Combien a coûté le nouveau tramway ?"
  contexts:
    - "Le tramway de Montaurel a été inauguré samedi avec huit mois de retard. La ligne compte 19 stations sur 12 km."
    - "La rénovation de la gare a coûté 45 millions d'euros. Elle s'est achevée l'an dernier."
    - "La ville attend 30 000 voyageurs par jour. Les bus seront réorganisés en septembre."
  answer: |
    [[Les extraits n'indiquent pas le coût du tramway.||Le tramway a coûté 45 millions d'euros.||unsupported number]] On y apprend que la ligne, longue de 12 km, a ouvert avec huit mois [[de retard||d'avance||contradicted date]].
- query: "Ai-je le droit de tondre le dimanche ?"
  contexts:
    - "Selon l'article 4 de l'arrêté municipal, les outils de jardinage à moteur sont autorisés du lundi au samedi de 9 h à 19 h. Le dimanche, ils ne le sont que de 10 h à 12 h."
    - "L'article 5 interdit les chantiers professionnels le dimanche. Des dérogations existent en cas d'urgence."
    - "Toute infraction est passible d'une amende de 68 €. La police municipale est chargée des contrôles."
  answer: |
    Oui, mais seulement [[entre dix heures et midi||entre neuf heures et dix-neuf heures||contradicted condition]], selon l'article 4. En dehors de ce créneau, vous risquez 68 € d'amende[[|| et la saisie de la tondeuse||unsupported other]].
- query: "Que montre l'étude sur la marche ?"
  contexts:
    - "Des chercheurs ont suivi 8 400 retraités pendant dix ans. Ceux qui marchaient trente minutes par jour ont fait 20 % de chutes en moins. L'étude, observationnelle, n'établit pas de lien de cause à effet."
    - "Aucune différence n'a été relevée sur la mémoire. Les auteurs souhaitent mener un essai contrôlé."
    - "Une enquête distincte porte sur la natation chez les adolescents. Ses résultats ne sont pas publiés."
  answer: |
    Chez les retraités suivis, une demi-heure de marche quotidienne allait de pair avec [[un cinquième||un tiers||contradicted number]] de chutes en moins. L'étude [[ne prouve pas||prouve||contradicted negation]] que la marche en soit la cause. Côté mémoire, [[rien n'a été observé||les marcheurs s'en sortaient mieux||contradicted other]].
- query: "Pourquoi l'usine ferme-t-elle ?"
  contexts:
    - "Le groupe Verralis fermera son usine de Saint-Aubrac en juin, invoquant la hausse du prix du gaz. Le site emploie 210 personnes."
    - "Une grève de trois semaines avait touché le site en 2022. Elle portait sur les salaires."
    - "Quatre-vingts salariés se verront proposer un poste à Moulinet. Les syndicats réclament un repreneur."
  answer: |
    La direction explique la fermeture par [[le renchérissement du gaz||les grèves à répétition||contradicted other]]. Un reclassement sera proposé à [[une partie||l'ensemble||contradicted number]] des 210 salariés.
- query: "Comment se forment les marées ?"
  contexts:
    - "Les marées résultent de l'attraction de la Lune et, dans une moindre mesure, du Soleil. Quand les trois astres sont alignés, leurs effets s'additionnent : ce sont les vives-eaux."
    - "Les mortes-eaux surviennent aux premier et dernier quartiers. Le marnage est alors faible."
    - "La houle est engendrée par le vent. Elle peut parcourir des milliers de kilomètres."
  answer: |
    Elles sont dues à l'attraction [[de la Lune surtout, et un peu du Soleil||du Soleil surtout, et un peu de la Lune||contradicted name]] [1]. Elles sont plus fortes [[lorsque les astres sont alignés||aux quartiers de lune||contradicted condition]].
- query: "Résume la vie de Léonie Varenne."
  contexts:
    - "Née à Namur en 1874, Léonie Varenne apprit la photographie seule. Elle ouvrit un studio à Bruxelles en 1902."
    - "Ses portraits de mineurs ne furent exposés qu'en 1968, vingt ans après sa mort. Sa nièce avait retrouvé les plaques dans un grenier."
    - "Son contemporain Émile Dorsan photographia le Congo. Il reçut plusieurs médailles."
  answer: |
    Photographe [[autodidacte||formée par Émile Dorsan||contradicted other]] née à Namur, Léonie Varenne s'installe à son compte à Bruxelles en 1902. Elle meurt en [[1948||1968||contradicted date]]. Ses portraits de mineurs, redécouverts par sa [[nièce||fille||contradicted name]], ne sont montrés qu'à titre posthume.
- query: "Qu'a décidé la cour d'appel ?"
  contexts:
    - "Licenciée pour un message privé, Mme Aubry avait été déboutée en première instance. La cour d'appel a jugé le licenciement injustifié et lui a accordé 18 000 €."
    - "La cour a rejeté sa demande de réintégration. L'employeur n'a pas dit s'il se pourvoirait en cassation."
    - "Dans une autre affaire, un licenciement pour des propos publics a été validé. Le salarié s'était exprimé à la radio."
  answer: |
    La cour a donné raison à [[la salariée||l'employeur||contradicted name]] sur le licenciement, avec dix-huit mille euros à la clé. Mme Aubry [[ne retrouvera pas||retrouvera||contradicted negation]] son poste.[[|| L'entreprise a annoncé un pourvoi.||contradicted other]]
- query: "Qui a gagné l'élection municipale ?"
  contexts:
    - "À Port-Léran, Nadia Kessab l'emporte avec 52,4 % des voix face au maire sortant, Paul Rivière. La participation s'établit à 61 %."
    - "M. Rivière était arrivé en tête au premier tour. Il dirigeait la ville depuis douze ans."
    - "Dans la commune voisine, le sortant a été réélu. Il était seul en lice."
  answer: |
    C'est [[Nadia Kessab||Paul Rivière||contradicted name]] qui a gagné, avec un peu plus de 52 % des suffrages. Environ [[six||quatre||contradicted number]] électeurs sur dix ont voté.
- query: "Les manchots vivent-ils au pôle Nord ?"
  contexts:
    - "Les manchots vivent presque exclusivement dans l'hémisphère Sud. Incapables de voler, ils se servent de leurs ailes pour nager."
    - "Le petit pingouin habite l'Atlantique Nord. Contrairement aux manchots, il vole."
    - "Chez le manchot empereur, c'est le mâle qui couve l'œuf. Il jeûne pendant toute l'incubation."
  answer: |
    Non, on les trouve presque tous au [[sud||nord||contradicted other]] de l'équateur. Dans l'Atlantique Nord vit le petit pingouin, qui [[sait voler||ne vole pas non plus||contradicted negation]].
- query: "Qu'est-ce que le fromage de Brézac a de particulier ?"
  contexts:
    - "Le brézac est un fromage de brebis au lait cru, affiné au moins 90 jours dans d'anciens tunnels ferroviaires. Sa croûte est frottée à la cendre de châtaignier."
    - "Onze fermes en produisent. Une demande d'appellation est à l'examen."
    - "La tomme de Sauvel, au lait de vache, vient de la vallée voisine. Elle est protégée depuis 1996."
  answer: |
    Ce fromage de [[brebis||vache||contradicted name]] vieillit trois mois ou plus dans des tunnels de chemin de fer désaffectés, et sa croûte est cendrée. Il [[attend encore son appellation||bénéficie d'une appellation depuis 1996||contradicted other]].
- query: "Quel est le bilan des inondations ?"
  contexts:
    - "La crue de l'Orvanne a entraîné l'évacuation de 650 habitants dans la nuit de lundi. Aucune victime n'est à déplorer."
    - "La rivière a atteint 4,80 m. Le record de 1983, 5,30 m, n'a pas été battu."
    - "Deux écoles resteront fermées jusqu'à jeudi. Les dégâts n'ont pas encore été chiffrés."
  answer: |
    Selon l'article, 650 personnes ont dû quitter leur logement, [[sans qu'il y ait de victime||et deux ont été blessées||contradicted negation]]. L'eau est montée à 4,80 m, [[cinquante centimètres sous le record||un niveau jamais vu||contradicted other]]. [[Le montant des dégâts reste inconnu.||Les dégâts se chiffrent à trois millions d'euros.||contradicted number]]
- query: "Comment agit un vaccin à ARN ?"
  contexts:
    - "Un vaccin à ARN messager fournit aux cellules le plan d'une protéine du virus. Le système immunitaire apprend à reconnaître cette protéine."
    - "L'ARN n'entre pas dans le noyau et il est dégradé en quelques jours. Il est protégé par une enveloppe de lipides."
    - "Les vaccins atténués contiennent un virus vivant affaibli. Celui contre la rougeole en fait partie."
  answer: |
    Il apporte aux cellules [[les instructions pour fabriquer une protéine virale||un virus vivant affaibli||contradicted other]], que nos défenses apprennent à repérer [1]. L'ARN reste hors du noyau et disparaît en quelques [[jours||années||contradicted date]] [2].
- query: "Puis-je me rétracter après un achat en foire ?"
  contexts:
    - "Le consommateur dispose de quatorze jours pour se rétracter d'un achat à distance. Il n'a pas à motiver sa décision."
    - "Ce droit ne s'applique pas aux achats conclus dans une foire ou un salon. Le vendeur doit le signaler par un panneau."
    - "Lorsque l'achat en foire est financé par un crédit affecté, l'emprunteur peut renoncer au crédit sous quatorze jours. La vente est alors annulée."
  answer: |
    En principe [[non, les foires sont exclues de ce droit||oui, comme pour un achat à distance||contradicted condition]]. Si vous avez souscrit un crédit lié à l'achat, y renoncer dans les deux semaines [[fait tomber la vente||ne change rien à la vente||contradicted negation]].
- query: "Qu'a-t-on trouvé dans l'épave ?"
  contexts:
    - "L'épave découverte au large du cap Sérane repose par 48 mètres de fond. Les plongeurs y ont compté près de 300 amphores à huile."
    - "Le navire daterait du Ier siècle. Son port d'origine n'a pas été identifié."
    - "Une autre épave, fouillée en 1994, transportait des lingots de plomb. Elle est exposée au musée local."
  answer: |
    On y a trouvé environ trois cents amphores destinées [[à l'huile||au vin||contradicted other]][[||, ainsi que des lingots de plomb||unsupported other]]. [[On ignore d'où venait le bateau.||Le bateau venait d'Andalousie.||contradicted name]]
- query: "Pourquoi le lynx a-t-il disparu du massif, et est-il revenu ?"
  contexts:
    - "Le lynx a disparu du massif des Aiguettes vers 1890, victime de la chasse et du déboisement. Douze individus y ont été relâchés entre 2005 et 2009."
    - "On en dénombre aujourd'hui une trentaine. Les collisions routières sont leur première cause de mortalité."
    - "Le loup est revenu seul dans le massif. Sa présence est attestée depuis 2014."
  answer: |
    Il a été éliminé par la chasse et [[le recul de la forêt||une épidémie de gale||unsupported other]]. Il est de retour [[grâce à des lâchers||de façon spontanée||contradicted other]], et l'on en compte environ trente. Sa principale menace est désormais [[la route||le braconnage||contradicted other]].
- query: "De quoi parle le film Les Heures creuses ?"
  contexts:
    - "Les Heures creuses, deuxième film de Samir Lenoir, suit une conductrice de bus de nuit à Roubaix. Le rôle principal est tenu par Odile Faure."
    - "Le film a réuni 410 000 spectateurs. Nommé trois fois aux Lucioles, il n'a obtenu aucun prix."
    - "Le premier film de Lenoir était un documentaire sur les dockers. Il est sorti en 2016."
  answer: |
    Il raconte le quotidien d'une femme qui conduit un bus de nuit à Roubaix[[|| pour rembourser les dettes de son frère||unsupported other]]. [[Samir Lenoir le réalise et Odile Faure y joue.||Odile Faure le réalise et Samir Lenoir y joue.||contradicted name]]
- query: "Comment évolue la population de l'île ?"
  contexts:
    - "L'île de Kerhoat comptait 2 400 habitants en 1950 et 800 en 2010. Depuis, la population est remontée à 950."
    - "Ce regain tient à l'arrivée de télétravailleurs. Les décès restent plus nombreux que les naissances."
    - "En été, l'île accueille jusqu'à 6 000 visiteurs par jour. La moitié des logements sont des résidences secondaires."
  answer: |
    Elle a été divisée par [[trois||cinq||contradicted number]] en soixante ans, avant de regagner 150 habitants. Cette reprise s'explique par [[l'installation de personnes en télétravail||une hausse des naissances||contradicted other]].
- query: "Quelle est la température à la surface de cette exoplanète ?"
  contexts:
    - "Orphée-4 b tourne autour d'une naine rouge en 19 jours. Son rayon vaut 1,3 fois celui de la Terre."
    - "Les astronomes ne savent pas encore si elle possède une atmosphère. De nouvelles observations sont prévues."
    - "Sa voisine Orphée-4 c est une géante gazeuse. Sa température avoisine −120 °C."
  answer: |
    [[Les passages ne donnent pas la température d'Orphée-4 b.||Il fait environ −120 °C sur Orphée-4 b.||unsupported number]] Ils précisent qu'elle est un peu plus [[grande||petite||contradicted other]] que la Terre et que l'existence d'une atmosphère reste incertaine.
- query: "Que prévoyait le traité de Lussan ?"
  contexts:
    - "Signé en 1634, le traité de Lussan mit fin à neuf ans de guerre. Le duché d'Orval cédait deux ports à la république de Sarne, qui lui versait en échange 200 000 écus."
    - "La paix dura jusqu'en 1660. Elle fut rompue par une querelle de succession."
    - "Une trêve avait échoué en 1629. Elle n'avait tenu que six semaines."
  answer: |
    Le traité prévoyait que [[le duché d'Orval remette deux ports à Sarne||Sarne remette deux ports au duché d'Orval||contradicted name]], contre deux cent mille écus. La paix a tenu [[vingt-six ans||six semaines||contradicted date]].
- query: "Comment marche une pompe à chaleur ?"
  contexts:
    - "Une pompe à chaleur prélève des calories dans l'air extérieur grâce à un fluide frigorigène. Elle restitue en moyenne trois kilowattheures de chaleur par kilowattheure d'électricité."
    - "Son rendement baisse par grand froid. Certains modèles sont réversibles et rafraîchissent l'été."
    - "Un convecteur transforme directement l'électricité en chaleur. Il coûte peu à l'achat."
  answer: |
    Elle capte la chaleur du dehors au moyen d'un fluide et fournit en moyenne [[le triple||le double||contradicted number]] de l'électricité qu'elle consomme. Elle est [[moins||plus||contradicted other]] efficace quand il gèle fort. [[Quelques modèles peuvent||Tous les modèles peuvent||unsupported other]] aussi rafraîchir le logement.
- query: "La loi sur les emballages est-elle en vigueur ?"
  contexts:
    - "Les députés ont adopté mardi le projet de loi sur la consigne du verre par 301 voix contre 188. Le texte doit encore être examiné par le Sénat."
    - "Il prévoit une consigne de 20 centimes par bouteille à partir de 2028. Les commerces de moins de 200 m² seraient dispensés de la reprise."
    - "Les brasseurs soutiennent la mesure. La grande distribution s'y oppose."
  answer: |
    [[Pas encore : le Sénat doit se prononcer.||Oui : le Sénat l'a votée mardi.||contradicted other]] Le texte instaurerait une consigne de 0,20 € en 2028, et les [[petits||grands||contradicted condition]] magasins n'auraient pas à reprendre les bouteilles.
- query: "Qui a remporté la course ?"
  contexts:
    - "Maud Le Goff a remporté la Transocéane en 17 jours et 4 heures. Elle devance de six heures Tomas Eriksen."
    - "Longtemps en tête, Hugo Pradel a abandonné après un démâtage. Il est sain et sauf."
    - "Le record de l'épreuve reste de 15 jours. Il date de 2018."
  answer: |
    Maud Le Goff a remporté la course, six heures devant [[Tomas Eriksen||Hugo Pradel||contradicted name]]. Elle [[n'a pas battu||a battu||contradicted negation]] le record.[[|| C'était sa première participation.||unsupported other]]
- query: "Pourquoi le pain rassit-il ?"
  contexts:
    - "Le rassissement vient surtout de la recristallisation de l'amidon, et non du seul dessèchement. Le phénomène est le plus rapide vers 4 °C."
    - "La congélation le stoppe presque entièrement. Un passage au four l'inverse temporairement."
    - "Les moisissures se développent en milieu humide. Le levain les retarde."
  answer: |
    Principalement parce que [[l'amidon||le gluten||contradicted name]] recristallise. Une température de 4 °C [[accélère||freine||contradicted other]] ce processus, alors que le congélateur l'arrête presque. Réchauffer le pain l'attendrit, mais pas durablement.
- query: "Qu'est-ce qui a causé la fuite de données ?"
  contexts:
    - "La mutuelle Solidaris Ouest a révélé le vol des données de 120 000 adhérents. Les pirates ont utilisé le mot de passe d'un prestataire."
    - "Noms et adresses ont été dérobés. Les coordonnées bancaires et les données de santé ne sont pas concernées."
    - "En 2021, un hôpital de la région avait subi un rançongiciel. Aucun lien n'est établi entre les deux affaires."
  answer: |
    Selon le texte, les intrus sont entrés avec l'identifiant secret d'un [[sous-traitant||dirigeant||contradicted name]]. Ils ont emporté des noms et des adresses, [[mais aucune donnée bancaire||ainsi que des données bancaires||contradicted negation]].
- query: "Quelle est la différence entre usufruit et nue-propriété ?"
  contexts:
    - "L'usufruitier peut habiter le bien ou en percevoir les loyers. Il assume l'entretien courant."
    - "Le nu-propriétaire supporte les grosses réparations. Il récupère la pleine propriété au décès de l'usufruitier."
    - "La vente de la pleine propriété exige l'accord des deux. L'indivision obéit à d'autres règles."
  answer: |
    - **L'usufruitier** occupe le logement ou le loue, et paie [[l'entretien ordinaire||les gros travaux||contradicted other]].
    - **Le nu-propriétaire** devient pleinement propriétaire à la mort de l'usufruitier.

    Pour vendre le tout, [[ils doivent être d'accord||la décision du nu-propriétaire suffit||contradicted condition]].
- query: "Le glacier recule-t-il vite ?"
  contexts:
    - "Le glacier de la Sassière Noire a reculé de 900 mètres depuis 1980. Le recul annuel est passé de 12 mètres dans les années 1980 à 35 mètres aujourd'hui."
    - "Les glaciologues l'attribuent à des étés plus chauds. Les chutes de neige hivernales sont restées stables."
    - "Un lac s'est formé à son pied en 2015. Il est surveillé par des capteurs."
  answer: |
    Oui, et le rythme a presque [[triplé||décuplé||contradicted number]] depuis les années 1980. En cause, d'après les spécialistes : [[la chaleur estivale||le manque de neige en hiver||contradicted other]].[[|| Il aura disparu en 2060.||unsupported date]]
- query: "D'où vient la fête des Lanternes de Brumeval ?"
  contexts:
    - "La fête est attestée depuis 1721. Selon une légende, des lanternes auraient guidé des bergers perdus, mais aucun document ne le confirme."
    - "Interrompue en 1914, elle a été relancée en 1978 par une institutrice. Elle a lieu le deuxième samedi de novembre."
    - "La foire aux chevaux se tient en mai. Elle est plus ancienne."
  answer: |
    [[Une légende non vérifiée raconte||Les archives établissent||contradicted other]] que des lanternes ont ramené des bergers égarés. La fête existe au moins depuis 1721 et a été remise à l'honneur en 1978 par [[une enseignante||le curé||contradicted name]].
- query: "Les résultats de Nordelia sont-ils bons ?"
  contexts:
    - "Nordelia a vu son chiffre d'affaires progresser de 9 %, à 1,2 milliard d'euros. Son bénéfice a toutefois reculé de 15 % en raison des coûts de transport."
    - "Le dividende est maintenu à 1,10 € par action. Le groupe ne donne pas de prévisions."
    - "Son rival Sudexa a annoncé 400 suppressions de postes. Son titre a chuté."
  answer: |
    Ils sont mitigés : [[les ventes montent, mais le bénéfice baisse||le bénéfice monte, mais les ventes baissent||contradicted other]]. Le dividende [[ne change pas||est réduit||contradicted other]].[[|| Nordelia va supprimer 400 postes.||unsupported other]]
- query: "Les dauphins dorment-ils ?"
  contexts:
    - "Le dauphin ne met au repos qu'un hémisphère cérébral à la fois. L'autre reste éveillé, ce qui lui permet de remonter respirer."
    - "Pendant ce sommeil, un œil reste souvent ouvert. Les hémisphères alternent environ toutes les deux heures."
    - "Le cachalot dort à la verticale. Ses siestes sont brèves."
  answer: |
    Oui, mais avec une moitié du cerveau seulement, ce qui leur permet [[de continuer à respirer en surface||de chasser en même temps||unsupported other]]. Les deux moitiés se relaient à peu près toutes les deux [[heures||minutes||contradicted number]].
- query: "L'expérimentation de l'uniforme a-t-elle amélioré les notes ?"
  contexts:
    - "Quatorze collèges ont testé l'uniforme pendant deux ans. Le rapport ne constate aucun effet sur les résultats scolaires."
    - "Une majorité de parents s'y dit favorable. Les deux tiers des élèves souhaitent l'abandonner."
    - "Un autre dispositif, l'aide aux devoirs, a relevé la moyenne d'un point. Il sera étendu."
  answer: |
    [[Non, le rapport ne relève aucun changement dans les notes.||Oui, la moyenne a gagné un point.||contradicted other]] La tenue plaît plutôt [[aux parents qu'aux élèves||aux élèves qu'aux parents||contradicted name]] [2].
