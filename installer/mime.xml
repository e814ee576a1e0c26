<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spatterscope-project">
    <comment>Spatterscope project</comment>
    <comment xml:lang="de">Spatterscope-Projekt</comment>
    <comment xml:lang="zh_CN">Spatterscope 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="spatterscope"/>
    <glob pattern="*.spatter"/>
  </mime-type>
  <mime-type type="application/x-spatterscope-model">
    <comment>Spatterscope model</comment>
    <comment xml:lang="de">Spatterscope-Modell</comment>
    <comment xml:lang="zh_CN">Spatterscope 模型</comment>
    <icon name="spatterscope"/>
    <glob pattern="*.spattermodel"/>
  </mime-type>
</mime-info>
