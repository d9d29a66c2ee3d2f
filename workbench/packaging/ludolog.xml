<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ludolog-journal">
    <comment>Ludolog journal</comment>
    <comment xml:lang="de">Ludolog-Journal</comment>
    <comment xml:lang="fr">Journal Ludolog</comment>
    <comment xml:lang="pl">Dziennik Ludologa</comment>
    <icon name="ludolog"/>
    <magic><match type="string" offset="0" value="\x89LUDOLOG"/></magic>
    <glob pattern="*.ludolog"/>
  </mime-type>
</mime-info>
