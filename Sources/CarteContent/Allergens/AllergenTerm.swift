import CarteSite

/// An allergen, or one kind of it, with the words that owners use for it.
/// The words are model-translated.
struct AllergenTerm {
    let id: String
    let family: Phrase
    let kind: Phrase?
    /// The words for this allergen, with `-` in place of each space.
    let words: [String]

    private init(_ id: String, _ family: Phrase, kind: Phrase? = nil, _ words: String) {
        self.id = id
        self.family = family
        self.kind = kind
        self.words = (kind == nil ? [id] : []) + words.words
    }

    private static func cereal(_ kind: Phrase, _ words: String) -> AllergenTerm {
        AllergenTerm("gluten", Phrase("gluten"), kind: kind, words)
    }

    private static func nut(_ kind: Phrase, _ words: String) -> AllergenTerm {
        AllergenTerm("nuts", Phrase("tree nuts"), kind: kind, words)
    }

    /// The fourteen allergens of Regulation (EU) 1169/2011, Annex II, and the cereals and nuts that
    /// it names.
    static let all = [
        AllergenTerm(
            "gluten", Phrase("gluten"),
            """
            cereals cereals-containing-gluten glutenhaltiges-getreide glutenhaltige-getreide
            céréales-contenant-du-gluten cereales-con-gluten glutine 麩質 麸质 グルテン
            cereali-contenenti-glutine cereali-con-glutine cereais-que-contêm-glúten
            cereais-com-glúten glutenbevattende-granen glutenhoudende-granen
            zboża-zawierające-gluten zboża-glutenowe gluten-içeren-tahıllar глютен клейковина
            злаки-с-глютеном serealia-mengandung-gluten ngũ-cốc-chứa-gluten 글루텐 กลูเตน กลูเต็น
            ธัญพืชที่มีกลูเตน غلوتين الغلوتين جلوتين الجلوتين גלוטן
            """),
        cereal(
            Phrase("wheat"),
            """
            wheat durum durum-wheat semolina weizen hartweizen blé blé-dur froment trigo grano
            frumento 小麥 小麦 こむぎ grano-duro grano-tenero tarwe pszenica mąka-pszenna buğday buğday-unu
            пшеница пшеничная-мука gandum terigu tepung-terigu lúa-mì bột-mì lúa-mỳ bột-mỳ 밀 밀가루 소맥
            소맥분 ข้าวสาลี แป้งสาลี สาลี قمح القمح حنطة الحنطة חיטה חטה קמח-חיטה
            """
        ),
        cereal(
            Phrase("rye"),
            """
            rye roggen seigle centeno segale 黑麥 黑麦 裸麥 裸麦 ライ麦 ライムギ segala centeio rogge żyto
            mąka-żytnia çavdar çavdar-unu рожь ржаная-мука gandum-hitam lúa-mạch-đen hắc-mạch 호밀
            ข้าวไรย์ ไรย์ جاودار الجاودار شيلم الشيلم שיפון
            """),
        cereal(
            Phrase("barley"),
            """
            barley barley-malt gerste gerstenmalz orge cebada orzo 大麥 大麦 オオムギ cevada gerst jęczmień
            słód-jęczmienny arpa arpa-maltı ячмень ячменный-солод jelai barli đại-mạch lúa-mạch 보리
            대맥 ข้าวบาร์เลย์ บาร์เลย์ ข้าวบาร์เล่ย์ شعير الشعير שעורה שעורים
            """),
        cereal(
            Phrase("oats"),
            """
            oats oat hafer avoine avena 燕麥 燕麦 オーツ麦 オート麦 えん麦 エンバク aveia haver owies płatki-owsiane
            yulaf yulaf-ezmesi овёс овсянка овсяные-хлопья havermut yến-mạch 귀리 오트 오트밀 ข้าวโอ๊ต โอ๊ต
            شوفان الشوفان שיבולת-שועל שבולת-שועל קוואקר
            """),
        cereal(
            Phrase("spelt"),
            """
            spelt dinkel épeautre espelta farro 斯佩爾特小麥 斯佩尔特小麦 斯卑爾脫小麥 スペルト小麦 spelta orkisz
            mąka-orkiszowa kılçıksız-buğday kavuzlu-buğday спельта полба gandum-spelt lúa-mì-spelt
            스펠트밀 스펠트 ข้าวสเปลต์ สเปลต์ สเปลท์ قمح-سبيلت سبيلت السبيلت علس العلس כוסמין
            """),
        cereal(
            Phrase("khorasan wheat"),
            """
            khorasan-wheat khorasan kamut khorasan-weizen blé-de-khorasan trigo-khorasan 呼羅珊小麥 呼罗珊小麦 卡姆小麥 卡姆小麦
            ホラーサーン小麦 カムット カムット小麦
            """),
        AllergenTerm(
            "crustaceans", Phrase("crustaceans"),
            """
            crustacean shellfish shrimp shrimps prawn prawns crab lobster krebstiere schalentiere
            crustacés crustáceos crayfish langoustine scampi garnele garnelen krabben hummer krebse
            crevette crevettes homard crabe gambas camarones langostinos crostacei mariscos 甲殼類 甲壳类
            甲殻類 蝦 虾 蟹 えび かに エビ カニ crostaceo gamberi gambero gamberetti crustáceo camarão camarões
            caranguejo schaaldieren schaaldier garnalen garnaal kreeft krab skorupiaki skorupiak
            krewetki krewetka kraby kabuklular karides yengeç ıstakoz kerevit ракообразные креветки
            креветка крабы краб раки krustasea udang kepiting rajungan ebi giáp-xác
            động-vật-giáp-xác tôm cua ghẹ tôm-cua 갑각류 새우 게 꽃게 랍스터 가재 สัตว์น้ำจำพวกกุ้งปู กุ้ง ปู
            กั้ง ล็อบสเตอร์ กุ้งแห้ง قشريات القشريات روبيان الروبيان ربيان الربيان סרטנאים סרטנים
            סרטן שרימפס חסילונים לובסטר
            """),
        AllergenTerm(
            "eggs", Phrase("eggs"),
            """
            egg yolk egg-white egg-whites eigelb hühnerei hühnereier ei eier œuf œufs oeuf oeufs
            huevo huevos uova 蛋 雞蛋 鸡蛋 蛋類 蛋类 卵 たまご uovo ovos ovo eieren kippenei jaja jajka jajko
            jajo yumurta yumurtalar яйца яйцо куриное-яйцо telur telor telur-ayam trứng trứng-gà 알류
            계란 달걀 난류 ไข่ ไข่ไก่ ไข่เป็ด بيض البيض بيضة البيضة ביצים ביצה
            """
        ),
        AllergenTerm(
            "fish", Phrase("fish"),
            """
            anchovy anchovies salmon tuna cod haddock sardines mackerel fisch fische lachs thunfisch
            sardellen poisson poissons saumon thon anchois pescado atún anchoas pesce 魚 鱼 魚類 鱼类
            pesci peixe peixes vis vissen ryby ryba balık balıklar рыба рыбы рыбные-продукты ikan
            teri cá nước-mắm 생선 어류 고등어 ปลา น้ำปลา سمك السمك أسماك الأسماك اسماك الاسماك דגים דג
            """),
        AllergenTerm(
            "peanuts", Phrase("peanuts"),
            """
            peanut groundnut groundnuts erdnuss erdnüsse erdnuesse arachide arachides arachidi
            cacahuète cacahuètes cacahuetes maní 花生 落花生 ピーナッツ noccioline-americane amendoim
            amendoins pinda pinda's aardnoten aardnoot orzeszki-ziemne orzechy-ziemne
            orzeszki-arachidowe orzechy-arachidowe arachidy orzech-ziemny yer-fıstığı yer-fıstıkları
            арахис земляной-орех земляные-орехи kacang-tanah đậu-phộng lạc đậu-phụng hạt-lạc 땅콩 피넛
            ถั่วลิสง فول-سوداني الفول-السوداني فستق-سوداني الفستق-السوداني בוטנים בוטן
            """),
        AllergenTerm(
            "soy", Phrase("soy"),
            """
            soya soybean soybeans soja sojabohnen soia 大豆 黃豆 黄豆 semi-di-soia sojabonen sojaboon
            nasiona-soi soya-fasulyesi соя соевые-бобы соевые-продукты kedelai kacang-kedelai kedele
            đậu-nành đậu-tương đỗ-tương 대두 콩 ถั่วเหลือง เต้าหู้ถั่วเหลือง صويا الصويا فول-صويا
            فول-الصويا סויה פולי-סויה
            """),
        AllergenTerm(
            "milk", Phrase("milk"),
            """
            dairy lactose cheese butter cream yogurt yoghurt whey casein cow's-milk milch kuhmilch
            laktose käse sahne joghurt molke lait laitiers fromage beurre leche lácteos lactosa
            queso latte latticini 奶 牛奶 牛乳 乳 乳製品 乳制品 乳成分 lattosio latte-e-derivati derivati-del-latte
            leite laticínios lacticínios leite-e-derivados derivados-do-leite melk zuivel koemelk
            melkproducten mleko nabiał laktoza produkty-mleczne mleko-krowie süt süt-ürünleri
            süt-ürünü laktoz süt-ve-süt-ürünleri молоко молочные-продукты лактоза молочное молочка
            susu susu-sapi produk-susu laktosa keju sữa sữa-bò sản-phẩm-từ-sữa phô-mai 우유 유제품 유당 치즈
            นม นมวัว ผลิตภัณฑ์นม ผลิตภัณฑ์จากนม แลคโตส แล็กโทส حليب الحليب ألبان الألبان البان
            الالبان חלב מוצרי-חלב לקטוז חלבי
            """
        ),
        AllergenTerm(
            "nuts", Phrase("tree nuts"),
            """
            nut tree-nuts tree-nut nuss nüsse nuesse schalenfrüchte noix fruits-à-coque frutos-secos
            frutos-de-cáscara nueces frutta-a-guscio 堅果 坚果 ナッツ ナッツ類 木の実 frutta-con-guscio
            frutti-a-guscio frutos-de-casca-rija fruto-de-casca-rija castanhas nozes noten noot
            schaalvruchten boomnoten orzechy orzech orzechy-drzewne sert-kabuklu-meyveler
            sert-kabuklu-yemişler sert-kabuklu-meyve ağaç-yemişleri орехи орех древесные-орехи
            kacang-pohon hạt-cây quả-hạch hạt-cứng 견과류 견과 잣 ถั่วเปลือกแข็ง ถั่วยืนต้น
            ถั่วที่มีเปลือกแข็ง مكسرات المكسرات مكسرات-شجرية المكسرات-الشجرية אגוזים אגוז אגוזי-עץ
            """),
        nut(
            Phrase("almonds"),
            """
            almonds almond mandel mandeln amande amandes almendra almendras mandorle 杏仁 扁桃仁 アーモンド
            mandorla amêndoas amêndoa amandelen amandel migdały migdał badem bademler миндаль
            миндальный-орех almon kacang-almond badam hạnh-nhân hạt-hạnh-nhân 아몬드 อัลมอนด์ แอลมอนด์
            لوز اللوز שקדים שקד
            """),
        nut(
            Phrase("hazelnuts"),
            """
            hazelnuts hazelnut haselnuss haselnüsse haselnuesse noisette noisettes avellana
            avellanas nocciole 榛子 榛果 ヘーゼルナッツ nocciola avelãs avelã hazelnoten hazelnoot
            orzechy-laskowe orzech-laskowy fındık fındıklar фундук лесной-орех лесные-орехи
            kacang-hazel kacang-hazelnut hạt-phỉ 헤이즐넛 개암 เฮเซลนัท เฮเซลนัต بندق البندق אגוזי-לוז
            אגוז-לוז לוז
            """),
        nut(
            Phrase("walnuts"),
            """
            walnuts walnut walnuss walnüsse walnuesse noix-de-grenoble nuez nueces-de-nogal noci 核桃
            胡桃 くるみ クルミ noce noci-comuni nozes-comuns noz-comum noz walnoten walnoot okkernoten
            orzechy-włoskie orzech-włoski ceviz cevizler грецкий-орех грецкие-орехи kacang-walnut
            hạt-óc-chó óc-chó quả-óc-chó 호두 วอลนัท วอลนัต جوز الجوز عين-جمل عين-الجمل אגוזי-מלך
            אגוז-מלך
            """),
        nut(
            Phrase("cashews"),
            """
            cashews cashew cashew-nut cashew-nuts cashewnuss cashewnüsse cashewkerne kaschunuss
            kaschunüsse cajou noix-de-cajou anacardo anacardos anacardi 腰果 カシューナッツ anacardio
            noci-di-acagiù castanha-de-caju castanhas-de-caju caju cajus cashewnoten cashewnoot
            orzechy-nerkowca nerkowce nerkowiec orzech-nerkowca kaju kaju-fıstığı кешью орехи-кешью
            kacang-mete mete kacang-mede mede kacang-mente hạt-điều điều 캐슈너트 캐슈넛 เม็ดมะม่วงหิมพานต์
            มะม่วงหิมพานต์ เม็ดมะม่วง كاجو الكاجو קשיו אגוזי-קשיו
            """),
        nut(
            Phrase("pecans"),
            """
            pecans pecan pecan-nut pecan-nuts pekannuss pekannüsse pecannuss pecannüsse noix-de-pécan pacana pacanas
            nuez-pecana nueces-pecanas 碧根果 山核桃 長山核桃 ピーカンナッツ ペカンナッツ
            """),
        nut(
            Phrase("Brazil nuts"),
            """
            brazil-nuts brazil-nut paranuss paranüsse noix-du-brésil nuez-de-brasil nueces-de-brasil 巴西堅果 巴西坚果
            巴西栗 ブラジルナッツ
            """),
        nut(
            Phrase("pistachios"),
            """
            pistachios pistachio pistachio-nut pistachio-nuts pistazie pistazien pistache pistaches
            pistacho pistachos alfóncigos pistacchi 開心果 开心果 ピスタチオ pistacchio pistácio pistácios
            pistachenoten pistachenoot pimpernoten pistacje pistacja orzechy-pistacjowe
            antep-fıstığı şam-fıstığı фисташки фисташка pistasio kacang-pistachio hạt-dẻ-cười 피스타치오
            พิสตาชิโอ พิสทาชิโอ ถั่วพิสตาชิโอ فستق-حلبي الفستق-الحلبي بستاشيو البستاشيو פיסטוקים
            פיסטוק
            """),
        nut(
            Phrase("macadamias"),
            """
            macadamias macadamia macadamia-nut macadamia-nuts queensland-nuts macadamianuss macadamianüsse
            queenslandnüsse noix-de-macadamia noix-du-queensland nuez-de-macadamia nueces-de-macadamia 夏威夷果 夏威夷豆
            澳洲堅果 澳洲坚果 マカダミアナッツ マカデミアナッツ
            """),
        AllergenTerm(
            "celery", Phrase("celery"),
            """
            celeriac sellerie céleri apio sedano 芹菜 セロリ sedano-rapa aipo salsão aipos selderij
            selder selderie knolselderij bleekselderij seler selery seler-naciowy kereviz
            kereviz-sapı сельдерей seledri daun-seledri cần-tây 셀러리 샐러리 ขึ้นฉ่าย คื่นช่าย คื่นฉ่าย
            เซเลอรี เซเลอรี่ ขึ้นฉ่ายฝรั่ง كرفس الكرفس סלרי
            """),
        AllergenTerm(
            "mustard", Phrase("mustard"),
            """
            senf moutarde mostaza senape 芥末 マスタード semi-di-senape mostarda mosterd mosterdzaad
            gorczyca musztarda hardal hardal-tohumu горчица семена-горчицы moster mustar mù-tạt
            mù-tạc 겨자 머스터드 머스타드 มัสตาร์ด خردل الخردل مستردة المستردة ماسترد الماسترد חרדל
            """),
        AllergenTerm(
            "sesame", Phrase("sesame"),
            """
            sesame-seeds tahini sesam sesamsamen sésamo ajonjolí 芝麻 ごま ゴマ semi-di-sesamo gergelim
            sementes-de-sésamo sementes-de-gergelim sesamzaad sesamzaadjes sezam nasiona-sezamu
            ziarna-sezamu susam susam-tohumu tahin кунжут семена-кунжута сезам wijen biji-wijen
            minyak-wijen mè vừng hạt-mè hạt-vừng dầu-mè 참깨 깨 참기름 งา งาขาว งาดำ เมล็ดงา น้ำมันงา سمسم
            السمسم طحينة الطحينة طحينية الطحينية שומשום שמשום סומסום טחינה
            """),
        AllergenTerm(
            "sulphites", Phrase("sulphites"),
            """
            sulphite sulfite sulfites sulphur-dioxide sulfur-dioxide so2 schwefeldioxid sulfitos
            solfiti 亞硫酸鹽 亚硫酸盐 亜硫酸塩 solfito anidride-solforosa anidride-solforosa-e-solfiti sulfito
            dióxido-de-enxofre dióxido-de-enxofre-e-sulfitos sulfiet sulfieten zwaveldioxide
            zwaveldioxide-en-sulfieten siarczyny dwutlenek-siarki dwutlenek-siarki-i-siarczyny
            siarczyn sülfitler sülfit kükürt-dioksit kükürt-dioksit-ve-sülfitler сульфиты сульфит
            диоксид-серы диоксид-серы-и-сульфиты sulfur-dioksida belerang-dioksida sunfit
            lưu-huỳnh-điôxít 아황산류 아황산염 이산화황 ซัลไฟต์ ซัลไฟท์ ซัลเฟอร์ไดออกไซด์ كبريتيت الكبريتيت
            كبريتيتات الكبريتيتات سلفيت السلفيت סולפיטים סולפיט גופרית-דו-חמצנית ביסולפיט
            """),
        AllergenTerm(
            "lupin", Phrase("lupin"),
            """
            lupins lupine lupinen altramuces lupini 羽扇豆 ルピナス lupino tremoço tremoços lupines łubin
            łubiny acı-bakla lüpen termiye люпин kacang-lupin đậu-lupin 루핀 루핀콩 루피니빈 ลูพิน ลูปิน
            ถั่วลูพิน ترمس الترمس תורמוס לופין
            """),
        AllergenTerm(
            "molluscs", Phrase("molluscs"),
            """
            mollusc mollusk mollusks shellfish mussels oysters clams squid octopus weichtiere
            schalentiere mollusques cuttlefish calamari scallops snails tintenfisch tintenfische
            oktopus muscheln miesmuscheln austern schnecken moules huîtres calamar calamars poulpe
            seiche calamares pulpo sepia mejillones almejas いか たこ 魷魚 鱿鱼 moluscos molluschi mariscos
            軟體動物 软体动物 軟体動物 貝類 贝类 mollusco cozze vongole ostriche molusco lula lulas polvo mexilhão
            weekdieren weekdier schelpdieren mosselen oesters inktvis mięczaki mięczak małże ostrygi
            kalmary ośmiornica yumuşakçalar yumuşakça midye kalamar ahtapot istiridye моллюски
            моллюск мидии устрицы кальмар кальмары moluska kerang cumi cumi-cumi tiram gurita
            nhuyễn-thể động-vật-thân-mềm thân-mềm mực bạch-tuộc nghêu 연체동물 연체류 조개류 조개 오징어 굴
            หอยและหมึก หอย หมึก ปลาหมึก หอยนางรม มอลลัสก์ رخويات الرخويات محار المحار حبار الحبار
            רכיכות רכיכה צדפות מולים קלמרי תמנון
            """),
    ]
}
