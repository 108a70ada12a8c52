- query: "Qui a conçu le canal du Midi et quand a-t-il été achevé ?"
  contexts:
    - "Le canal du Midi relie Toulouse à l'étang de Thau. Conçu par Pierre-Paul Riquet, il fut achevé en 1681."
    - "Le canal de Briare unit la Loire au Loing. Commencé par Hugues Cosnier, il ouvrit en 1642."
    - "Vauban inspecta le canal du Midi en 1686. Il y fit ajouter de nombreux aqueducs."
    - "Le canal de Garonne prolonge la voie d'eau vers l'Atlantique. Il fut terminé en 1856."
  answer: |
    D'après les passages fournis, le canal du Midi, qui va de Toulouse à l'étang de Thau, a été imaginé par [[Pierre-Paul Riquet||Hugues Cosnier||contradicted name]][[||, un percepteur de la gabelle né à Béziers,||unsupported other]] et les travaux ont pris fin en [[1681||1686||contradicted date]].
- query: "Pourquoi les flamants sont-ils roses ?"
  contexts:
    - "Les flamants tirent leur couleur des caroténoïdes présents dans les algues et les petits crustacés qu'ils mangent. Les poussins naissent gris."
    - "Le flamant filtre l'eau grâce aux lamelles de son bec. Il se nourrit la tête à l'envers."
    - "Le bleu du geai ne provient pas d'un pigment. Il est dû à la structure microscopique des plumes."
    - "La Camargue abrite une grande colonie de flamants. Chaque couple y pond un seul œuf."
  answer: |
    Selon les textes, les flamants doivent leur teinte rose [[à des pigments apportés par leur nourriture, faite d'algues et de petits crustacés||à la structure microscopique de leur plumage||contradicted other]]. Ils ne l'ont d'ailleurs pas à la naissance, puisque les petits sont gris[[|| et le restent environ trois ans||unsupported number]].
- query: "Quelle est la plus grande lune de Saturne et qu'a-t-elle de particulier ?"
  contexts:
    - "Titan est le plus grand satellite de Saturne. Il possède une atmosphère épaisse, surtout composée d'azote, et des lacs de méthane."
    - "Ganymède, qui tourne autour de Jupiter, est la plus grande lune du Système solaire. Elle a son propre champ magnétique."
    - "Encelade est une petite lune glacée de Saturne. Des geysers jaillissent de son pôle Sud."
    - "La sonde Cassini a étudié Saturne de 2004 à 2017. Elle a fini sa course dans l'atmosphère de la planète."
  answer: |
    Sur la base de ces extraits, la plus grande lune de Saturne est Titan[[||, découverte par Huygens en 1655||unsupported date]], qui se distingue par une atmosphère dense où domine l'azote ainsi que par [[des étendues de méthane liquide||des geysers à son pôle Sud||unsupported other]].
- query: "Pour quoi Marie Curie a-t-elle reçu son second prix Nobel ?"
  contexts:
    - "En 1903, Marie Curie partage le prix Nobel de physique avec Pierre Curie et Henri Becquerel. Il couronne leurs recherches sur les radiations."
    - "En 1911, elle obtient seule le prix Nobel de chimie. Il récompense la découverte du radium et du polonium."
    - "Irène Joliot-Curie reçoit le Nobel de chimie en 1935 avec son mari. Ils ont découvert la radioactivité artificielle."
    - "Pendant la Grande Guerre, Marie Curie équipe des voitures radiologiques. Elle forme aussi des manipulatrices."
  answer: |
    Les documents indiquent que Marie Curie a reçu son second Nobel, celui de chimie, en 1911 pour avoir découvert [[le polonium et le radium||la radioactivité artificielle||contradicted other]]. Contrairement à celui de 1903, elle [[ne l'a partagé avec personne||l'a partagé avec sa fille Irène||contradicted name]].
- query: "Où la Loire prend-elle sa source et quelle est sa longueur ?"
  contexts:
    - "La Loire naît au mont Gerbier-de-Jonc, en Ardèche. Elle parcourt 1 006 km jusqu'à l'Atlantique."
    - "La Seine prend sa source sur le plateau de Langres. Longue de 777 km, elle se jette dans la Manche."
    - "L'Allier est un affluent majeur de la Loire. Il naît en Lozère et la rejoint près de Nevers."
    - "Le Val de Loire est réputé pour ses châteaux. Il est inscrit au patrimoine mondial depuis 2000."
  answer: |
    D'après les informations fournies, la Loire prend sa source [[en Ardèche, au mont Gerbier-de-Jonc||en Lozère, au mont Gerbier-de-Jonc||contradicted name]][[||, à environ 1 400 mètres d'altitude||unsupported number]], et rejoint l'océan au terme d'un cours [[d'un peu plus de mille kilomètres||de 777 kilomètres||contradicted number]].
- query: "Qu'a établi l'ordonnance de Villers-Cotterêts ?"
  contexts:
    - "Signée par François Ier en 1539, l'ordonnance de Villers-Cotterêts impose le français à la place du latin dans les actes de justice. Elle oblige aussi les curés à tenir un registre des baptêmes."
    - "L'édit de Nantes est promulgué par Henri IV en 1598. Il accorde une liberté de culte limitée aux protestants."
    - "L'Académie française est fondée en 1635 par Richelieu. Elle doit composer un dictionnaire."
    - "L'ordonnance de Blois date de 1579. Elle impose l'enregistrement des mariages."
  answer: |
    Selon les passages, cette ordonnance prise par [[François Ier||Henri IV||contradicted name]] en 1539 a fait du français la langue des actes judiciaires, au détriment du latin, et a chargé les prêtres de consigner les [[baptêmes||mariages||unsupported other]].[[|| Elle a été rédigée par le chancelier Guillaume Poyet.||unsupported name]]
- query: "Comment Champollion a-t-il déchiffré les hiéroglyphes ?"
  contexts:
    - "Champollion annonce son déchiffrement en 1822. Il s'appuie sur la comparaison des cartouches royaux et sur sa connaissance du copte."
    - "La pierre de Rosette est découverte en 1799. Elle porte un même décret en hiéroglyphes, en démotique et en grec."
    - "Thomas Young étudia lui aussi la pierre. Il y repéra le nom de Ptolémée."
    - "Michael Ventris déchiffra le linéaire B en 1952. Il était architecte de formation."
  answer: |
    D'après les sources, Champollion y est parvenu en confrontant les cartouches des souverains et en mettant à profit sa maîtrise [[du copte||de l'araméen||unsupported name]], et il a rendu sa découverte publique en [[1822||1799||contradicted date]][[|| dans sa Lettre à M. Dacier||unsupported other]].
- query: "Quel organe produit l'insuline et à quoi sert-elle ?"
  contexts:
    - "L'insuline est sécrétée par les cellules bêta du pancréas. Elle abaisse la glycémie en faisant entrer le glucose dans les cellules."
    - "Le glucagon est produit par les cellules alpha. Il fait remonter la glycémie pendant le jeûne."
    - "Le foie stocke le glucose sous forme de glycogène. Il produit également la bile."
    - "Le diabète de type 1 est une maladie auto-immune. Il se traite par injections d'insuline."
  answer: |
    Les passages précisent que l'insuline est fabriquée dans le pancréas, par les cellules [[bêta||alpha||contradicted name]][[|| des îlots de Langerhans||unsupported other]], et qu'elle sert à [[faire baisser||faire remonter||contradicted other]] le taux de sucre dans le sang.
- query: "Qui a fondé la ville de Québec ?"
  contexts:
    - "Samuel de Champlain fonde Québec en 1608. Le nom vient d'un mot algonquin signifiant « là où le fleuve se rétrécit »."
    - "Jacques Cartier remonte le Saint-Laurent en 1535. Il hiverne près de Stadaconé."
    - "Ville-Marie, future Montréal, est fondée en 1642. Maisonneuve et Jeanne Mance en sont à l'origine."
    - "Trois-Rivières est établie en 1634. C'est d'abord un poste de traite."
  answer: |
    D'après les extraits, Québec a été fondée par [[Samuel de Champlain||Jacques Cartier||contradicted name]][[||, un navigateur originaire de Brouage,||unsupported other]] en 1608, et son nom, d'origine algonquine, évoque [[un resserrement du fleuve||l'embouchure du fleuve||contradicted other]].
- query: "Quand a eu lieu la première ascension du mont Blanc ?"
  contexts:
    - "Jacques Balmat et Michel Paccard atteignent les premiers le sommet du mont Blanc le 8 août 1786. Tous deux sont de Chamonix."
    - "Horace Bénédict de Saussure avait promis une récompense à qui trouverait la voie. Il fit lui-même l'ascension en 1787."
    - "Marie Paradis est la première femme à gravir le mont Blanc. Son ascension date de 1808."
    - "Le Cervin est vaincu en 1865 par Edward Whymper. Quatre hommes meurent à la descente."
  answer: |
    Selon les documents, le mont Blanc a été gravi pour la première fois en août [[1786||1787||contradicted date]] par deux Chamoniards, Jacques Balmat et [[Michel Paccard||Edward Whymper||contradicted name]], alors que Saussure avait offert une prime pour la découverte d'un itinéraire.
- query: "Quelle différence entre le comté et le beaufort ?"
  contexts:
    - "Le comté est un fromage au lait cru de vache du massif du Jura. Il est affiné au moins quatre mois."
    - "Le beaufort est produit en Savoie, au lait cru de vache. Sa meule se reconnaît à son talon concave, et l'affinage dure cinq mois au minimum."
    - "Le roquefort est fait de lait de brebis. Il mûrit dans des caves de l'Aveyron."
    - "L'emmental se distingue par ses grands trous. Ils sont dus au gaz carbonique."
  answer: |
    D'après les passages, tous deux sont faits de lait cru de [[vache||brebis||contradicted other]], mais le comté vient du Jura et vieillit au moins quatre mois, tandis que le beaufort, savoyard, demande [[un mois de plus||trois mois de plus||contradicted number]] au minimum et présente [[un talon creusé||de grands trous||unsupported other]].
- query: "Qu'est-ce qui provoque les grandes marées ?"
  contexts:
    - "Les marées résultent de l'attraction de la Lune et du Soleil. Lorsque ces astres sont alignés avec la Terre, à la pleine et à la nouvelle lune, leurs effets s'additionnent : ce sont les vives-eaux."
    - "Aux quartiers de lune, les deux astres forment un angle droit. Les marées, dites de mortes-eaux, sont alors faibles."
    - "La baie de Fundy connaît un marnage exceptionnel. Il peut atteindre 16 mètres."
    - "Un tsunami est en général causé par un séisme. Il n'a aucun lien avec la marée."
  answer: |
    Sur la base des textes, les marées les plus fortes surviennent quand la Lune et le Soleil [[se trouvent dans le même axe que la Terre||forment un angle droit avec la Terre||contradicted condition]], car leurs attractions se cumulent, ce qui arrive [[à la nouvelle lune comme à la pleine lune||uniquement à la pleine lune||contradicted condition]].
- query: "Où Victor Hugo a-t-il achevé Les Misérables ?"
  contexts:
    - "Hugo quitte la France après le coup d'État de 1851. Il séjourne à Bruxelles, puis à Jersey jusqu'en 1855."
    - "Installé ensuite à Guernesey, il y reprend et termine Les Misérables. Le roman paraît en 1862."
    - "Notre-Dame de Paris est publié en 1831. Le livre relance l'intérêt pour l'art gothique."
    - "Les Châtiments sont écrits à Jersey. Le recueil attaque Napoléon III."
  answer: |
    Les passages indiquent que Victor Hugo a terminé Les Misérables à [[Guernesey||Jersey||contradicted name]][[||, dans sa demeure de Hauteville House||unsupported other]], alors qu'il vivait hors de France à la suite du coup d'État de 1851, et que l'ouvrage est sorti en 1862.
- query: "Combien de cœurs a une pieuvre ?"
  contexts:
    - "La pieuvre possède trois cœurs. Deux envoient le sang vers les branchies, le troisième vers le reste du corps."
    - "Le sang des céphalopodes est bleu. Il contient de l'hémocyanine, riche en cuivre."
    - "Le calmar a huit bras et deux tentacules. Il se déplace par réaction."
    - "Le cœur des poissons compte deux cavités. Celui des mammifères en a quatre."
  answer: |
    D'après les informations disponibles, la pieuvre a trois cœurs, dont [[deux alimentent||un seul alimente||contradicted number]] les branchies, et son sang est bleu et renferme une substance riche en [[cuivre||fer||contradicted name]].[[|| Son cœur principal cesse de battre lorsqu'elle nage.||unsupported other]]
- query: "Quand les Françaises ont-elles voté pour la première fois ?"
  contexts:
    - "Le droit de vote est accordé aux Françaises par l'ordonnance du 21 avril 1944. Elles l'exercent pour la première fois aux municipales d'avril 1945."
    - "La Nouvelle-Zélande ouvre le vote aux femmes en 1893. La Finlande suit en 1906."
    - "En Suisse, le suffrage féminin fédéral date de 1971. Il est adopté par votation."
    - "Trente-trois femmes entrent à l'Assemblée constituante en octobre 1945. Ce sont les premières députées."
  answer: |
    Selon les extraits, les Françaises se sont rendues aux urnes pour la première fois en [[avril 1945||avril 1944||contradicted date]], à l'occasion d'élections [[municipales||législatives||contradicted other]], en vertu d'une ordonnance de 1944[[|| signée à Alger par le général de Gaulle||unsupported other]].
- query: "Comment la grotte de Lascaux a-t-elle été découverte et pourquoi est-elle fermée ?"
  contexts:
    - "Lascaux est découverte en 1940 par quatre adolescents, en Dordogne. Elle ouvre au public en 1948."
    - "Le gaz carbonique des visiteurs et la prolifération d'algues abîment les peintures de Lascaux. La grotte est fermée en 1963."
    - "La grotte Chauvet est trouvée en 1994 par trois spéléologues. Elle n'a jamais été ouverte au public."
    - "La grotte Cosquer a son entrée sous la mer. Elle est menacée par la montée des eaux."
  answer: |
    D'après les passages, Lascaux a été trouvée en 1940 par [[quatre jeunes gens||trois spéléologues||contradicted name]][[|| partis à la recherche de leur chien||unsupported other]]. Elle ne se visite plus depuis 1963, car ses peintures souffraient [[des algues et du gaz carbonique rejeté par le public||de la montée des eaux||contradicted other]].
- query: "Quel est le lac le plus profond du monde ?"
  contexts:
    - "Le Baïkal, en Sibérie, est le lac le plus profond du globe, avec 1 642 m. Il abrite un phoque d'eau douce."
    - "Le Tanganyika atteint 1 470 m de profondeur. Quatre pays le bordent."
    - "Le lac Supérieur est le plus étendu des lacs d'eau douce. Il couvre environ 82 000 km²."
    - "Le Titicaca se trouve à 3 812 m d'altitude. Il est partagé entre le Pérou et la Bolivie."
  answer: |
    Selon les sources fournies, le lac le plus profond est le Baïkal, situé en Sibérie, qui descend à [[1 642||1 470||contradicted number]] mètres et devance ainsi le Tanganyika.[[|| Il renferme environ un cinquième de l'eau douce de surface de la planète.||unsupported number]]
- query: "D'où vient le nom de l'impressionnisme ?"
  contexts:
    - "En 1874, Monet expose Impression, soleil levant. Le critique Louis Leroy s'en moque et forge le mot « impressionnistes »."
    - "Le terme « fauves » est dû à Louis Vauxcelles. Il l'emploie au Salon d'automne de 1905."
    - "Manet fait scandale en 1863 avec Le Déjeuner sur l'herbe. Il n'exposa jamais avec le groupe impressionniste."
    - "Monet s'installe à Giverny en 1883. Il y peint les Nymphéas."
  answer: |
    Les textes expliquent que le mot vient d'une toile de [[Monet||Manet||contradicted name]], Impression, soleil levant[[||, qui représente le port du Havre||unsupported other]], à partir de laquelle le critique [[Louis Leroy||Louis Vauxcelles||contradicted name]] a créé le terme par dérision.
- query: "Qui a été le premier patient vacciné contre la rage ?"
  contexts:
    - "En juillet 1885, Pasteur fait vacciner Joseph Meister, neuf ans, mordu par un chien. L'enfant, premier à recevoir le traitement complet, survit."
    - "Le berger Jean-Baptiste Jupille est traité en octobre de la même année. Il avait quinze ans."
    - "Edward Jenner inocule la vaccine à James Phipps en 1796. Il le protège ainsi de la variole."
    - "L'Institut Pasteur est inauguré en 1888. Une souscription l'a financé."
  answer: |
    D'après les documents, le premier à avoir reçu l'ensemble du traitement de Pasteur est Joseph Meister, un garçon [[de neuf ans||de quinze ans||contradicted number]][[|| venu d'Alsace||unsupported other]] qu'un chien avait mordu, et qui a survécu après sa vaccination à l'été 1885.
- query: "Pourquoi Mars est-elle rouge ?"
  contexts:
    - "Le sol de Mars est couvert d'une poussière riche en oxyde de fer. C'est elle qui donne à la planète sa couleur."
    - "L'atmosphère martienne est très ténue. Elle se compose surtout de dioxyde de carbone."
    - "Neptune paraît bleue. Le méthane de son atmosphère absorbe la lumière rouge."
    - "Vénus est enveloppée de nuages d'acide sulfurique. Ils la rendent très brillante."
  answer: |
    D'après le contexte, Mars doit sa couleur [[à la poussière chargée d'oxyde de fer qui recouvre sa surface||au dioxyde de carbone qui compose son atmosphère||contradicted other]].[[|| Cette teinte lui a valu le nom du dieu romain de la guerre.||unsupported other]]
- query: "Quels pays ont signé le traité de Rome ?"
  contexts:
    - "Le traité de Rome est signé en 1957 par la France, la RFA, l'Italie et les trois pays du Benelux. Il institue la Communauté économique européenne."
    - "Le traité de Paris de 1951 crée la Communauté du charbon et de l'acier. Il fait suite à la déclaration Schuman."
    - "Le Royaume-Uni, l'Irlande et le Danemark adhèrent en 1973. La Grèce les rejoint en 1981."
    - "Le traité de Maastricht est signé en 1992. Il fonde l'Union européenne."
  answer: |
    Selon les passages, six États ont signé le traité de Rome en 1957, à savoir la France, l'Allemagne de l'Ouest, [[l'Italie||le Royaume-Uni||contradicted name]] et les membres du Benelux, donnant ainsi naissance à [[la CEE||la Communauté du charbon et de l'acier||contradicted name]].
- query: "Comment les abeilles indiquent-elles où trouver des fleurs ?"
  contexts:
    - "Pour une source lointaine, la butineuse exécute une danse en huit. L'angle de la danse donne la direction par rapport au soleil, et sa durée la distance."
    - "Pour une source proche, l'abeille danse en rond. Cette danse a été décrite par Karl von Frisch."
    - "Les fourmis marquent leurs pistes de phéromones. La trace se renforce à chaque passage."
    - "La reine pond jusqu'à 2 000 œufs par jour. Elle vit plusieurs années."
  answer: |
    D'après les extraits, les abeilles communiquent en dansant : elles tournent en rond quand les fleurs sont [[à proximité||très abondantes||unsupported condition]] et dessinent un huit quand elles sont éloignées. Dans ce dernier cas, [[l'orientation renseigne sur la direction et la durée sur l'éloignement||la durée renseigne sur la direction et l'orientation sur l'éloignement||contradicted other]].
- query: "Qui fut le premier président du Sénégal ?"
  contexts:
    - "Léopold Sédar Senghor devient le premier président du Sénégal en 1960. Poète, il quitte volontairement le pouvoir en 1980."
    - "Abdou Diouf lui succède. Il est battu en 2000 par Abdoulaye Wade."
    - "Félix Houphouët-Boigny dirige la Côte d'Ivoire dès 1960. Il reste en fonction jusqu'à sa mort en 1993."
    - "Aimé Césaire est l'un des fondateurs de la négritude. Il fut maire de Fort-de-France."
  answer: |
    Les passages indiquent que le premier président du Sénégal fut le poète Léopold Sédar Senghor, qui a dirigé le pays pendant vingt ans [[avant de se retirer de son plein gré||jusqu'à sa mort||contradicted other]] et a eu pour successeur [[Abdou Diouf||Abdoulaye Wade||contradicted name]].[[|| Il a été élu à l'Académie française en 1983.||unsupported date]]
- query: "De quoi est fait le bronze ?"
  contexts:
    - "Le bronze est un alliage de cuivre et d'étain. Plus dur que le cuivre pur, il sert à fondre cloches et statues."
    - "Le laiton associe le cuivre et le zinc. On l'emploie en robinetterie."
    - "L'acier est du fer contenant un peu de carbone. Le chrome le rend inoxydable."
    - "Le maillechort contient du cuivre, du nickel et du zinc. Il a l'aspect de l'argent."
  answer: |
    Selon les textes, le bronze s'obtient en alliant du cuivre à [[de l'étain||du zinc||contradicted name]][[||, à hauteur d'environ 10 %||unsupported number]], ce qui donne un métal [[plus dur||plus tendre||contradicted other]] que le cuivre seul, utilisé notamment pour les statues et les cloches.
- query: "Quand a eu lieu la première projection publique payante des frères Lumière ?"
  contexts:
    - "Le 28 décembre 1895, les frères Lumière donnent leur première séance publique payante au Grand Café, à Paris. Dix films sont montrés à trente-trois spectateurs."
    - "Une projection privée avait eu lieu le 22 mars 1895. Elle s'adressait à une société savante."
    - "Le kinétoscope d'Edison ne permettait qu'un visionnage individuel. Il fut exploité dès 1894."
    - "Georges Méliès tourne Le Voyage dans la Lune en 1902. Il y multiplie les trucages."
  answer: |
    D'après les sources, cette première séance payante s'est tenue le [[28 décembre||22 mars||contradicted date]] 1895 à Paris, au Grand Café[[|| du boulevard des Capucines||unsupported other]], devant [[une trentaine||une centaine||contradicted number]] de personnes.
- query: "Qui a inventé le braille et comment fonctionne-t-il ?"
  contexts:
    - "Louis Braille, aveugle depuis l'enfance, publie son système en 1829. Chaque caractère tient dans une cellule de six points en relief."
    - "Charles Barbier avait conçu une écriture à douze points. Elle notait les sons et inspira Braille."
    - "Valentin Haüy fonde une école pour aveugles à Paris. Il utilise des lettres ordinaires en relief."
    - "L'abbé de l'Épée se consacre aux enfants sourds. Il enseigne par signes."
  answer: |
    Les documents attribuent cette écriture à Louis Braille, qui avait perdu la vue enfant[[|| dans l'atelier de son père||unsupported other]] et s'est inspiré du procédé de [[Charles Barbier||l'abbé de l'Épée||contradicted name]]. Chaque signe y est formé à partir de [[six||douze||contradicted number]] points saillants.
- query: "Le piton des Neiges est-il encore actif ?"
  contexts:
    - "Le piton des Neiges est le point culminant de La Réunion, à 3 070 m. Il n'a pas connu d'éruption depuis plus de 12 000 ans."
    - "Le piton de la Fournaise occupe le sud-est de l'île. Haut de 2 632 m, il compte parmi les volcans les plus actifs du monde."
    - "La montagne Pelée se trouve en Martinique. Elle détruisit Saint-Pierre en 1902."
    - "La Soufrière domine la Guadeloupe. Son réveil de 1976 entraîna une évacuation."
  answer: |
    D'après les passages, le piton des Neiges, plus haut sommet réunionnais avec [[3 070||2 632||contradicted number]] m, [[est resté calme depuis plus de douze millénaires||est entré en éruption pour la dernière fois en 1976||contradicted date]], à la différence du piton de la Fournaise, qui est très actif.
- query: "Pourquoi le Tour de France a-t-il été créé ?"
  contexts:
    - "Le Tour de France est lancé en 1903 par Henri Desgrange pour augmenter les ventes du journal L'Auto. Maurice Garin gagne la première édition."
    - "Le maillot jaune apparaît en 1919. Eugène Christophe est le premier à le porter."
    - "Le Tour d'Italie naît en 1909. Il est organisé par La Gazzetta dello Sport."
    - "Le Vélo était le principal concurrent de L'Auto. Il disparaît en 1904."
  answer: |
    Selon les extraits, Henri Desgrange a créé l'épreuve en 1903 afin de mieux vendre le journal [[L'Auto||Le Vélo||contradicted name]], et cette première édition[[||, disputée en six étapes,||unsupported number]] a été remportée par [[Maurice Garin||Eugène Christophe||contradicted name]].
- query: "Comment le mètre a-t-il été défini à l'origine ?"
  contexts:
    - "En 1791, le mètre est défini comme la dix-millionième partie du quart du méridien terrestre. Delambre et Méchain mesurent pour cela l'arc entre Dunkerque et Barcelone."
    - "En 1889, une barre de platine iridié devient l'étalon. Elle est conservée à Sèvres."
    - "Depuis 1983, le mètre est défini à partir de la vitesse de la lumière. Il ne dépend plus d'un objet."
    - "Maupertuis mène une expédition en Laponie en 1736. Elle montre que la Terre est aplatie aux pôles."
  answer: |
    D'après les textes, le mètre a d'abord été défini, en 1791, comme un dix-millionième du quart [[d'un méridien||de l'équateur||contradicted other]], ce qui a conduit Delambre et [[Méchain||Maupertuis||contradicted name]] à mesurer la distance de Dunkerque à Barcelone[[|| au cours d'une expédition de sept ans||unsupported number]].
- query: "Où les anguilles européennes se reproduisent-elles ?"
  contexts:
    - "L'anguille d'Europe grandit en eau douce et part frayer dans la mer des Sargasses. Elle meurt après la ponte."
    - "Ses larves dérivent vers l'Europe avec les courants. Elles deviennent des civelles à l'approche des côtes."
    - "Le saumon atlantique fait le trajet inverse. Il grandit en mer et pond dans sa rivière natale."
    - "L'anguille du Japon se reproduit près des îles Mariannes. Elle est très élevée en Asie."
  answer: |
    Les passages indiquent que les anguilles européennes vont se reproduire [[dans la mer des Sargasses||près des îles Mariannes||contradicted name]][[||, à quelque 6 000 km de nos côtes||unsupported number]], et qu'elles [[ne survivent pas à la ponte||regagnent ensuite leur rivière||contradicted other]].
- query: "Pourquoi l'Atomium a-t-il été construit et combien a-t-il coûté ?"
  contexts:
    - "L'Atomium a été bâti pour l'Exposition universelle de Bruxelles de 1958. Ses neuf sphères figurent un cristal de fer agrandi."
    - "La tour Eiffel a été élevée pour l'Exposition de 1889. Elle coûta près de huit millions de francs."
    - "L'Atomium a été rénové de 2004 à 2006. L'aluminium des sphères a été remplacé par de l'acier."
    - "Habitat 67 est un ensemble de logements de Montréal. Il est dû à Moshe Safdie."
  answer: |
    D'après les passages, l'Atomium, qui représente un cristal de [[fer||carbone||contradicted name]], a été édifié à l'occasion de l'Exposition universelle de 1958[[|| sur les plans d'André Waterkeyn||unsupported name]]. [[Les textes ne donnent pas son coût.||Il a coûté près de huit millions de francs.||unsupported number]]
- query: "Qu'est-ce qui a détruit le vignoble français au XIXe siècle et comment l'a-t-on sauvé ?"
  contexts:
    - "Le phylloxéra, un puceron venu d'Amérique, est signalé dans le Gard en 1863. Il tue la vigne en piquant ses racines."
    - "Le vignoble fut reconstitué en greffant les cépages français sur des pieds américains résistants au phylloxéra. La méthode est toujours employée."
    - "Le mildiou attaque les feuilles. On le combat avec la bouillie bordelaise."
    - "Le gel de février 1956 fit périr de nombreux oliviers. Il toucha aussi les vignes."
  answer: |
    Selon les sources, le vignoble a été ravagé par le phylloxéra, un insecte d'origine américaine qui s'en prend aux [[racines||feuilles||contradicted other]], et il a pu renaître grâce [[à la greffe sur des plants américains capables de lui résister||aux traitements à la bouillie bordelaise||contradicted other]].
- query: "Qui a composé le Boléro et pour qui ?"
  contexts:
    - "Maurice Ravel compose le Boléro en 1928 pour la danseuse Ida Rubinstein. L'œuvre répète un même rythme dans un long crescendo."
    - "Daphnis et Chloé est une commande de Serge de Diaghilev. Le ballet est créé en 1912."
    - "Le Concerto pour la main gauche fut écrit pour Paul Wittgenstein. Ce pianiste avait perdu un bras à la guerre."
    - "Claude Debussy achève La Mer en 1905. L'œuvre compte trois mouvements."
  answer: |
    D'après les documents fournis, le Boléro a été écrit par Maurice Ravel en 1928 à l'intention [[de la danseuse Ida Rubinstein||de Serge de Diaghilev||contradicted name]], et repose sur un rythme inchangé joué de plus en plus [[fort||vite||unsupported other]].[[|| Il a été créé à l'Opéra de Paris.||unsupported other]]
- query: "Quand Haïti est-elle devenue indépendante ?"
  contexts:
    - "Jean-Jacques Dessalines proclame l'indépendance d'Haïti le 1er janvier 1804. Il avait battu les Français à Vertières en novembre 1803."
    - "Toussaint Louverture est arrêté en 1802. Il meurt l'année suivante au fort de Joux."
    - "La France reconnaît Haïti en 1825. Elle exige en échange une lourde indemnité."
    - "La République dominicaine occupe l'est de l'île. Elle se sépare d'Haïti en 1844."
  answer: |
    Selon les passages, l'indépendance d'Haïti a été proclamée le jour de l'an 1804 par [[Dessalines||Toussaint Louverture||contradicted name]], peu après la victoire de Vertières. La France ne l'a admise qu'en [[1825||1844||contradicted date]], contre le versement d'une importante indemnité[[|| de 150 millions de francs-or||unsupported number]].
