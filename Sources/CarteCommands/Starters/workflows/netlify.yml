# It goes to Netlify. In the repository's settings, add the secrets NETLIFY_AUTH_TOKEN and NETLIFY_SITE_ID.
---
  # Netlify needs no more.
---
      - name: Publish to Netlify
        if: steps.pull.outputs.publish
        env:
          NETLIFY_AUTH_TOKEN: ${{ secrets.NETLIFY_AUTH_TOKEN }}
          NETLIFY_SITE_ID: ${{ secrets.NETLIFY_SITE_ID }}
        run: npx --yes netlify-cli@23 deploy --prod --no-build --dir public
