safari-erases = قد يمحو Safari مبارياتك إذا غبت سبعة أيام.
safari-keep = احفظ مبارياتي
safari-played-before = هل لعبت في المتصفح من قبل؟ تلك المباريات لا تنتقل تلقائيًا.
safari-bring = نقل مبارياتي

update-ready = إصدار جديد جاهز
update-explained = اكتمل تنزيله، والانتقال إليه يستغرق لحظة. وتبقى مبارياتك وإعداداتك كما هي.
update-now = حدّث الآن
